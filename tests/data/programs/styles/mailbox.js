const n = 5, w = n + 4
const box = new Int8Array(w * w).fill(-1)
for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) box[(r + 2) * w + c + 2] = 0
const offsets = [2*w+1, w+2, -w+2, -2*w+1, -2*w-1, -w-2, w-2, 2*w-1]
function go(at, k) {
  box[at] = k
  if (k == n * n) return true
  if (offsets.some(d => box[at + d] == 0 && go(at + d, k + 1))) return true
  box[at] = 0
  return false
}
if (go(2 * w + 2, 1)) for (let r = 2; r < n + 2; r++) console.log(box.slice(r * w + 2, r * w + 2 + n).join(" "))
else console.log("no solution")
