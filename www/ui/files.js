/** What a board can be saved as: each format's name, label and file extension. */
export const FORMATS = [
  ["grid", "Grid", "txt"],
  ["json", "JSON", "json"],
  ["csv", "CSV", "csv"],
  ["algebraic", "Algebraic", "txt"],
  ["svg", "SVG", "svg"],
  ["png", "PNG", "png"],
];

/** @type {(blob: Blob, name: string) => void} */
export function saveFile(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
