class Tour {
  static #STEPS = [{ dx: 1, dy: 2 }, { dx: 2, dy: 1 }, { dx: 2, dy: -1 }, { dx: 1, dy: -2 }, { dx: -1, dy: -2 }, { dx: -2, dy: -1 }, { dx: -2, dy: 1 }, { dx: -1, dy: 2 }];
  #grid; #path = [];
  constructor(width, height) { this.#grid = Array.from({ length: height }, () => new Uint8Array(width)); }
  #free({ x, y }) { return Tour.#STEPS.map(({ dx, dy }) => ({ x: x + dx, y: y + dy })).filter((p) => this.#grid[p.y]?.[p.x] === 0); }
  #enter(p) { this.#grid[p.y][p.x] = 1; this.#path.push(p); }
  #leave() { const p = this.#path.pop(); this.#grid[p.y][p.x] = 0; }
  findCycle(p = { x: 0, y: 0 }) {
    this.#enter(p);
    if (this.#path.length === 30 && Math.abs(p.x * p.y) === 2) return this.#path;
    for (const q of this.#free(p).sort((a, b) => this.#free(a).length - this.#free(b).length)) {
      const found = this.findCycle(q);
      if (found) return found;
    }
    this.#leave();
  }
}
console.log(new Tour(10, 3).findCycle()?.map(({ x, y }) => `${"abcdefghij"[x]}${y + 1}`).join(" ") ?? "No cycle");
