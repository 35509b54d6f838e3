// learn.html: the self-check questions. The engine judges each answer, through the public API.

/** @import { Search, Square } from "../engine/types.js" */

import { HISTORIC } from "./historic.js";
import { find, say, widgetIn } from "./page.js";

/** @returns {typeof import("../engine/index.js")} */
const engine = () => /** @type {any} */ (globalThis).KnightsTour;

/** @type {(question: Element, isRight: boolean, why: string) => void} */
function reply(question, isRight, why) {
  const output = find(HTMLOutputElement, "output", question);
  Object.assign(output, {
    className: isRight ? "right" : "wrong",
    value: `${isRight ? "Right." : "Not quite."} ${why}`,
  });
}

/** "Does this board have a tour?" @param {Element} question */
function askExistence(question) {
  for (const button of question.querySelectorAll("button")) {
    button.onclick = async () => {
      await engine().init();
      const outcome = engine().solve(JSON.parse(question.getAttribute("data-problem") ?? ""));
      const why =
        outcome.status === "found" ? `Here is one: ${outcome.tour.format("algebraic")}` : outcome.reason.message;
      reply(question, button.value === outcome.status, why);
    };
  }
}

/** "Click the square that Warnsdorff picks next." A wrong move is taken back. @param {Element} question */
function askNextMove(question) {
  const figure = widgetIn(question);
  let accepted = (figure.getAttribute("prefix") ?? "").split(" ").length;
  figure.addEventListener("change", (event) => {
    const { prefix = [], ...board } = /** @type {CustomEvent<Search>} */ (event).detail;
    if (prefix.length <= accepted) return;
    const [before, [picked]] = [prefix.slice(0, -1), prefix.slice(-1)];
    const search = engine().trace({ ...board, prefix: before, method: "warnsdorff" });
    search.advance(before.length);
    const candidates = search.snapshot().step?.candidates ?? [];
    search.free();
    const exits = (/** @type {Square} */ at) => candidates.find(({ square }) => `${square}` === `${at}`)?.degree;
    const isRight = exits(picked) === candidates[0].degree;
    const counts = candidates.map(({ square, degree }) => `(${square}) has ${degree}`).join(", ");
    reply(
      question,
      isRight,
      isRight
        ? `Exits: ${counts}. Which is next?`
        : `(${picked}) has ${exits(picked)} exits, and another square has fewer.`,
    );
    if (isRight) accepted = prefix.length;
    else figure.setAttribute("prefix", before.join(" "));
  });
}

for (const question of document.querySelectorAll(".question")) {
  if (question.hasAttribute("data-problem")) askExistence(question);
  else askNextMove(question);
}

const historic = find(HTMLSelectElement, "#historic");
historic.append(...HISTORIC.map(({ name }) => new Option(name)));
historic.onchange = () => {
  const { size, tour, credit } = HISTORIC[historic.selectedIndex];
  const figure = find(HTMLElement, "#historic-figure");
  figure.setAttribute("size", size);
  figure.setAttribute("tour", tour);
  say("#historic-credit", credit);
};
historic.dispatchEvent(new Event("change"));
