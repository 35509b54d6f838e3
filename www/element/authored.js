/** @import { Attributes, Changes } from "../state/attributes.js" */

import { PLACE } from "../state/attributes.js";

const FOLLOWED = [...PLACE, "view", "report", "reading"];

/**
 * The place that an author's attributes gave a figure, before playback or a method moved it on. When the page then
 * asks a new question, it begins there again.
 */
export class AuthoredPlace {
  /** @type {Changes} */
  #overwritten = {};

  /** @type {(attributes: Attributes, changes: Changes) => void} */
  beforeWriting(attributes, changes) {
    for (const name of FOLLOWED.filter((name) => name in changes && !(name in this.#overwritten))) {
      this.#overwritten[name] = attributes[name] ?? null;
    }
  }

  /** For an attribute whose present value is meant to stay. @param {string} name */
  accept(name) {
    delete this.#overwritten[name];
  }

  /** The changes that go back to it. */
  take() {
    const changes = this.#overwritten;
    this.#overwritten = {};
    return changes;
  }
}
