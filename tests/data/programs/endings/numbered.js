const rows = 4, cols = 5;
const jumps = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
let tours = 0;
function visit(row, col, step) {
  grid[row][col] = step;
  if (step === rows * cols) return true;
  for (const [down, across] of jumps) {
    if (grid[row + down]?.[col + across] === 0 && visit(row + down, col + across, step + 1)) return true;
  }
  grid[row][col] = 0;
  return false;
}
console.log(visit(0, 0, 1) ? grid.map((line) => line.join(" ")).join("\n") : "There is no tour");
