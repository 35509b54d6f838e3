// Values as the console prints them, though each on one line, and a grid a row to a line.

const MAX_DEPTH = 3;

/** @param {unknown[]} values */
export function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(shown).join(" ");
  const filled = first.replace(/%[sdifoOc]/g, (mark) => (rest.length > 0 ? shown(rest.shift()) : mark));
  return [filled, ...rest.map(shown)].join(" ");
}

/** @param {unknown} rows */
export function table(rows) {
  if (!Array.isArray(rows)) return shown(rows);
  return rows.map((row) => (Array.isArray(row) ? row.join("\t") : shown(row))).join("\n");
}

/** @type {(value: unknown) => string} */
const shown = (value) => (typeof value === "string" ? value : inspect(value, 0));

/** @type {(value: any, depth: number) => string} */
function inspect(value, depth) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > MAX_DEPTH) return "[Object]";
  /** @param {unknown} item */
  const inner = (item) => inspect(item, depth + 1);
  if (Symbol.iterator in value) {
    const items = "next" in value ? [] : Array.from(value);
    const isGrid = Array.isArray(items[0]) && items[0].length > 2;
    return items.length > 0 ? `[ ${items.map(inner).join(isGrid ? ",\n  " : ", ")} ]` : "[]";
  }
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${inner(field)}`);
  return `{ ${fields.join(", ")} }`;
}
