const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
class Cell {
  constructor(row, col) { this.row = row; this.col = col; this.order = 0; }
}
rl.question("Size? ", (answer) => {
  const n = parseInt(answer);
  const grid = [];
  for (let r = 0; r < n; r++) { grid.push([]); for (let c = 0; c < n; c++) grid[r].push(new Cell(r, c)); }
  const next = (cell) => grid.flat().filter((o) => !o.order && Math.abs((o.row - cell.row) * (o.col - cell.col)) === 2);
  function run(cell, k) {
    cell.order = k;
    if (k === n * n) return true;
    for (const o of next(cell).sort((a, b) => next(a).length - next(b).length)) if (run(o, k + 1)) return true;
    cell.order = 0;
    return false;
  }
  if (run(grid[0][0], 1)) grid.forEach((row) => process.stdout.write(row.map((c) => c.order).join(" ") + "\n"));
  else console.log("There is no tour");
  rl.close();
});
