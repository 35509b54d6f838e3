// The `aside` attribute: what is not on screen now, but must come back. It is never part of a link.

/** @import { Square } from "../engine/types.js" */
/** @import { Attributes, Changes } from "./attributes.js" */

/**
 * @typedef {object} Aside
 * @property {Changes} [covered] The shared attributes that the present mode has replaced with its own.
 * @property {Record<string, Changes>} [kept] The other modes' own attributes.
 * @property {{ holes?: Square[], end?: Square, moves?: Square[] }} [outside] What fell off a board that shrank.
 */

/** @type {(attributes: Attributes) => Aside} */
export function readAside({ aside = "{}" }) {
  try {
    return JSON.parse(aside) ?? {};
  } catch {
    return {};
  }
}

/** @param {Aside} aside */
export function writeAside(aside) {
  const text = JSON.stringify(aside);
  return text === "{}" ? null : text;
}
