const SIDE = 5;
const id = (x, y) => y * SIDE + x;
const links = [];
for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) {
  links[id(x, y)] = [];
  for (const [i, j] of [[1,2],[2,1],[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2]])
    if (x + i >= 0 && x + i < SIDE && y + j >= 0 && y + j < SIDE) links[id(x, y)].push(id(x + i, y + j));
}
const walk = (path) => path.length === SIDE * SIDE ? path
  : links[path[path.length - 1]].reduce((found, n) => found || (path.includes(n) ? null : walk(path.concat(n))), null);
console.log(walk([12]) ?? "none found");
