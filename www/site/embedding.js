// The Embed part of the Share dialog. The preview is the figure: the snippets are written from its attributes.

/** @import { Attributes } from "../state/attributes.js" */

import { ATTRIBUTES, applied, LINKED } from "../state/attributes.js";
import { addressOf, attributesOf, describeLeftOut, setAttributes } from "./address.js";
import { creditFor } from "./historic.js";
import { find, IS_LOCAL, say } from "./page.js";

/** Line breaks too, since a blank line would end the tag in Markdown. @param {string} text */
const escaped = (text) => text.replace(/[&<>"\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

export function offerEmbedding() {
  const options = find(HTMLFormElement, "#embed-options");
  const preview = document.createElement("knights-tour");
  options.onchange = (event) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
    const isOn = type === "checkbox" ? checked : value !== "";
    setAttributes(preview, applied(attributesOf(preview), { [name]: isOn ? value : null }));
  };
  new MutationObserver(() => writeSnippets(attributesOf(preview))).observe(preview, { attributeFilter: ATTRIBUTES });
  return {
    /** @param {Attributes} attributes */
    begin(attributes) {
      for (const name of ["autoplay", "loop"])
        find(HTMLInputElement, `[name=${name}]`, options).checked = name in attributes;
      find(HTMLSelectElement, "[name=controls]", options).value = attributes.controls ?? "";
      setAttributes(preview, attributes);
      writeSnippets(attributes);
    },
    show: () => find(HTMLElement, "#preview").replaceChildren(preview),
    hide: () => preview.remove(),
  };
}

/** @param {Attributes} attributes */
function writeSnippets(attributes) {
  const script = find(HTMLScriptElement, "#widget-script").src;
  const written = LINKED.filter((name) => name in attributes).map((name) =>
    attributes[name] ? ` ${name}="${escaped(attributes[name])}"` : ` ${name}`,
  );
  const credit = creditFor(attributes.tour) && `\n<p>${escaped(creditFor(attributes.tour))}</p>`;
  const { url, leftOut } = addressOf(new URL("embed.html", script).href, attributes);
  const height = { none: 460, full: 800 }[attributes.controls] ?? (attributes.mode === "verify" ? 800 : 640);
  const frame = `src="${url.replaceAll("&", "&amp;")}" title="Knight's tour" width="100%" height="${height}"`;
  find(HTMLTextAreaElement, "#snippet").value =
    `<script src="${escaped(script)}"></script>\n<knights-tour${written.join("")}></knights-tour>${credit}`;
  find(HTMLTextAreaElement, "#iframe").value = `<iframe ${frame} frameborder="0" loading="lazy"></iframe>${credit}`;
  const local = "These addresses work only on this computer. Copy dist/ to your site, and point to it there.";
  say("#embed-remark", describeLeftOut(leftOut) || (IS_LOCAL ? local : ""));
}
