/** @typedef {import("../engine/types.js").Format | "png"} FileFormat */

/** What a board can be saved as. @type {{ label: string, extension: string, format: FileFormat, look?: "lines" }[]} */
export const FORMATS = [
  { label: "Grid", extension: "txt", format: "grid" },
  { label: "JSON", extension: "json", format: "json" },
  { label: "CSV", extension: "csv", format: "csv" },
  { label: "Algebraic", extension: "txt", format: "algebraic" },
  { label: "SVG", extension: "svg", format: "svg" },
  { label: "SVG, lines only", extension: "svg", format: "svg", look: "lines" },
  { label: "PNG", extension: "png", format: "png" },
];

/** @type {(blob: Blob, name: string) => void} */
export function saveFile(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
