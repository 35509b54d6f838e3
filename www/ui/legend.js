/** @import { State } from "../state/state.js" */

import { html } from "lit/html.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  degrees: "Each square shows its moves to unvisited squares.",
  visits: "Each square shows how often the search has entered it; the stronger the tint, the more.",
};

/** What the overlay's labels mean. Exits take the place of visits. @param {State} state */
export function legend({ overlays, controls }) {
  const labelled = ["degrees", "visits"].find((name) => overlays.includes(name));
  // Under a bare figure, the author's text explains the exits.
  if (!labelled || (labelled === "degrees" && controls === "none")) return "";
  return html`<p class="legend muted">${MEANINGS[labelled]}</p>`;
}
