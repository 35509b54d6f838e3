const n = 5, taken = new Set([11]);
function jump(code) {
  if (taken.size === n * n) return true;
  for (const d of [21, 12, -8, -19, -21, -12, 8, 19]) {
    const to = code + d, r = Math.floor(to / 10), c = to % 10;
    if (r < 1 || r > n || c < 1 || c > n || taken.has(to)) continue;
    taken.add(to);
    if (jump(to)) return true;
    taken.delete(to);
  }
  return false;
}
console.log(jump(11) ? "A tour exists" : "No tour exists");
