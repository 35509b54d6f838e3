// picture.js

import { pictureDialog } from "./dialog.js";

/** @param {Parameters<typeof pictureDialog>[1]} use */
export const begin = (use) => pictureDialog(WORKER_SOURCE, use);
