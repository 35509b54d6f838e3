const ROWS = 4, COLS = 5;
const deltas = [[1,2],[2,1],[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2]];
const put = (board, r, c, k) => board.map((row, i) => row.map((v, j) => (i === r && j === c ? k : v)));
export function tour(board, r, c, k) {
  if (k === ROWS * COLS) return board;
  for (const [a, b] of deltas) {
    if (board[r + a]?.[c + b] !== 0) continue;
    const result = tour(put(board, r + a, c + b, k + 1), r + a, c + b, k + 1);
    if (result) return result;
  }
  return null;
}
const empty = Array.from({ length: ROWS }, () => Array(COLS).fill(0));
console.table(tour(put(empty, 0, 0, 1), 0, 0, 1));
export default tour;
