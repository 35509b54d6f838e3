import fs from "node:fs";
const [h, w] = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const todo = [{ board: Array.from({ length: h }, (_, r) => Array.from({ length: w }, (_, c) => +(r + c === 0))), r: 0, c: 0, n: 1 }];
let answer;
while (todo.length && !answer) {
  const { board, r, c, n } = todo.pop();
  if (n === h * w) answer = board;
  for (const [a, b] of [[1,2],[2,1],[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2]]) {
    if (board[r + a]?.[c + b] !== 0) continue;
    const copy = structuredClone(board);
    copy[r + a][c + b] = n + 1;
    todo.push({ board: copy, r: r + a, c: c + b, n: n + 1 });
  }
}
console.log(answer ? answer.map((row) => row.join(",")).join("\n") : -1);
