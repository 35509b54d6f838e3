const a = [5, 3, 8, 1, 9, 2, 7, 4, 6, 0, 11, 15, 13, 12, 10, 14];
for (let i = 0; i < a.length; i++) for (let j = 0; j < i; j++) if (a[i] < a[j]) { const t = a[i]; a[i] = a[j]; a[j] = t; }
console.log(a.join(" "));
