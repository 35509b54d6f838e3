// Historic tours, which are shown as such wherever they appear.

import tours from "./historic.json";

/** @param {number[][][]} layers */
const printed = (layers) =>
  layers.map((rows) => rows.map((row) => row.map((step) => `${step}`.padStart(2)).join(" ")).join("\n")).join("\n\n");

export const HISTORIC = tours.map(({ name, credit, source, size, layers }) => ({
  name,
  size,
  tour: printed(layers),
  credit: `A historic tour: ${credit}. Source: ${source}.`,
}));

/** @param {string | null | undefined} text */
export const creditFor = (text) => HISTORIC.find(({ tour }) => tour === text)?.credit ?? "";
