const N = 8;
const xMove = [2, 1, -1, -2, -2, -1, 1, 2];
const yMove = [1, 2, 2, 1, -1, -2, -2, -1];
let sol = new Array(N);
for (let i = 0; i < N; i++) sol[i] = new Array(N);
for (let x = 0; x < N; x++) for (let y = 0; y < N; y++) sol[x][y] = -1;

function safe(x, y) { return x >= 0 && x < N && y >= 0 && y < N && sol[x][y] == -1; }

function next(x, y, i) {
  if (i == N * N) return true;
  for (let k = 0; k < 8; k++) {
    const a = x + xMove[k], b = y + yMove[k];
    if (safe(a, b)) {
      sol[a][b] = i;
      if (next(a, b, i + 1)) return true;
      else sol[a][b] = -1;
    }
  }
  return false;
}
sol[0][0] = 0;
if (!next(0, 0, 1)) console.log("Solution does not exist");
else for (const row of sol) console.log(row.map((v) => String(v).padStart(2)).join(" "));
