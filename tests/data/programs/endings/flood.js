const rows = 4, cols = 5;
const jumps = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
function flood(row, col) {
  let reached = 0;
  for (const [down, across] of jumps) {
    if (grid[row + down]?.[col + across] !== 0) continue;
    grid[row + down][col + across] = 99;
    reached += 1 + flood(row + down, col + across);
  }
  return reached;
}
function visit(row, col, step) {
  grid[row][col] = step;
  if (step === rows * cols) return true;
  const reached = flood(row, col);
  for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) if (grid[r][c] === 99) grid[r][c] = 0;
  for (const [down, across] of step + reached === rows * cols ? jumps : []) {
    if (grid[row + down]?.[col + across] === 0 && visit(row + down, col + across, step + 1)) return true;
  }
  grid[row][col] = 0;
  return false;
}
console.log(visit(0, 0, 1) ? "Solved" : "There is no tour");
