/** @import { Changes } from "../../state/attributes.js" */

/**
 * Shows one report, under one of its readings. Both count from 1, and the first is left out.
 * @type {(report: number, reading?: number) => Changes}
 */
export const choice = (report, reading = 1) => ({
  report: report > 1 ? String(report) : null,
  reading: reading > 1 ? String(reading) : null,
  view: null,
  step: null,
  autoplay: null,
});
