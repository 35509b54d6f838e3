// picture.js

import { pictureDialog } from "./dialog.js";

/** The build puts the worker's source here. @type {string} */
// @ts-expect-error
const source = WORKER_SOURCE;

/** @param {Parameters<typeof pictureDialog>[1]} use */
export const begin = (use) => pictureDialog(source, use);
