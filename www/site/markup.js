// A figure as text for someone else's page. Whatever its attributes hold stays text.

/** @import { Attributes } from "../state/attributes.js" */

import { LINKED } from "../state/attributes.js";
import { creditFor } from "./historic.js";

/** Line breaks too, since a blank line would end the tag in Markdown. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Attributes} attributes */
export const creditLine = ({ tour }) => creditFor(tour) && `\n<p>${escaped(creditFor(tour))}</p>`;

/** @param {Attributes} attributes */
export function figureTag(attributes) {
  const written = LINKED.filter((name) => name in attributes).map((name) =>
    attributes[name] ? ` ${name}="${escaped(attributes[name])}"` : ` ${name}`,
  );
  return `<knights-tour${written.join("")}></knights-tour>${creditLine(attributes)}`;
}

/** One file that needs nothing else. The build keeps `script` free of what would end its tag. @type {(attributes: Attributes, script: string) => string} */
export const wholePage = (attributes, script) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${["light", "dark"].find((theme) => theme === attributes.theme) ?? "light dark"}">
<title>Knight's tour</title>
<body>
${figureTag(attributes)}
<script>${script}</script>
</html>
`;
