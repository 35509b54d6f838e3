// A mark for each file of a class, for the page's table and the command alike.

import { csvFormatRows } from "d3-dsv";
import { counted, thousands } from "./words.js";

/** @typedef {{ name: string | null, passed: boolean, summary: string }} Judged What a mark needs of a report. */

/**
 * @template {Judged} [R=Judged]
 * @typedef {{ name: string, passed: boolean, summary: string, reports: R[] }} Mark
 */

/**
 * A file passes when all its reports do. Its summary is that of the first that does not.
 * @template {Judged} R
 * @param {string} name
 * @param {R[]} reports At least one.
 * @returns {Mark<R>}
 */
export function markOf(name, reports) {
  const failed = reports.filter((report) => !report.passed);
  const mark = { name, passed: failed.length === 0, summary: reports[0].summary, reports };
  if (reports.length === 1) return mark;
  const [first] = failed;
  if (!first) return { ...mark, summary: `${counted(reports.length, "board")}, all passed.` };
  const which = first.name && first.name !== name ? first.name : `Board ${thousands(reports.indexOf(first) + 1)}`;
  const share = `${thousands(reports.length - failed.length)} of ${counted(reports.length, "board")} passed.`;
  return { ...mark, summary: `${share} ${which}: ${first.summary}` };
}

/** @param {Mark[]} marks */
export const tally = (marks) =>
  `${thousands(marks.filter((mark) => mark.passed).length)} of ${counted(marks.length, "file")} passed.`;

/** A spreadsheet would run a cell that begins like a formula. @param {string} cell */
const asText = (cell) => cell.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");

/** @param {Mark[]} marks */
export function marksAsCsv(marks) {
  const rows = marks.map(({ name, passed, summary }) => [asText(name), String(passed), asText(summary)]);
  return `${csvFormatRows([["name", "passed", "summary"], ...rows])}\n`;
}
