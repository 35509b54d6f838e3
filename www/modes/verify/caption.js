// A verdict on someone's text.

/** @import { Square } from "../../engine/types.js" */
/** @import { PackedReport } from "../../engine/verify.js" */
/** @import { Context } from "../../ui/context.js" */
/** @import { VerifyWork } from "./work.js" */

import { html } from "lit/html.js";
import { counted, nameOf, thousands } from "../../state/words.js";
import { alert, button, menu, result } from "../../ui/controls.js";

/** @type {Record<PackedReport["verdict"], [Parameters<typeof result>[0], string]>} */
const VERDICTS = {
  open: ["good", "A valid open tour"],
  closed: ["good", "A valid closed tour"],
  incomplete: ["warn", "Legal so far, but unfinished"],
  invalid: ["bad", "Not a valid tour"],
  ambiguous: ["warn", "This cannot be judged as it stands"],
  "no-tour": ["good", "Right: there is no tour"],
};
const MAX_CHOICES = 500;

/** @type {(context: Context, work: VerifyWork) => unknown} */
export function caption(context, work) {
  const { report } = work;
  if (work.isReading) return result("busy", "Reading…");
  if (work.refusal) return alert(work.refusal);
  if (!report)
    return result("note", "Is my output right?", "Paste it as it was printed. Titles, borders and labels can stay.");
  const [tone, verdict] = VERDICTS[report.verdict];
  const isShort = tone === "good" && report.unmet.length > 0;
  return html`${boards(context, work)}
    ${result(isShort ? "warn" : tone, isShort ? `${verdict}, but not the one asked for` : verdict, report.reading)}
    ${readings(context, work)}${notes(context, "", report.unmet)}${notes(context, "", report.properties)}
    ${prognosis(context, work, report)}${notes(context, report.verdict === "no-tour" ? "Why" : "Likely cause", report.hints)}
    ${notes(context, "Faults", report.faults)}`;
}

/** A message that names squares is a button that picks them out. @type {(context: Context, title: string, notes: { message: string, squares: Square[] }[]) => unknown} */
function notes({ local, setLocal, reveal }, title, notes) {
  const item = (/** @type {typeof notes[0]} */ { message, squares }) => {
    if (squares.length === 0) return html`<li>${message}</li>`;
    const isPointed = squares === local.pointed;
    const point = () => {
      setLocal({ pointed: isPointed ? [] : squares });
      reveal(squares[0]);
    };
    return html`<li><button class="note" aria-pressed=${isPointed} @click=${point}>${message}</button></li>`;
  };
  return notes.length > 0 ? html`${title && html`<p class="heading">${title}</p>`}<ul>${notes.map(item)}</ul>` : "";
}

/** From 1, and left out when it is the first. @type {(report: number, reading: number) => import("../../state/attributes.js").Changes} */
const choice = (report, reading) => ({
  report: report > 1 ? String(report) : null,
  reading: reading > 1 ? String(reading) : null,
  view: null,
  step: null,
  autoplay: null,
});

/** @type {(context: Context, work: VerifyWork) => unknown} */
function boards({ state, act }, { reports }) {
  if (reports.length < 2) return "";
  const names = reports
    .slice(0, MAX_CHOICES)
    .map(({ verdict }, at) => [`${at + 1}`, `${at + 1} of ${thousands(reports.length)}: ${VERDICTS[verdict][1]}`]);
  const faulty = reports.filter(({ verdict }) => VERDICTS[verdict][0] !== "good").length;
  return html`<p>${counted(reports.length, "board")}, ${faulty ? `${thousands(faulty)} not valid` : "all valid"}.</p>
    ${menu("Board", `${Math.min(state.report, reports.length)}`, names, (report) => act(choice(Number(report), 1)))}`;
}

/** @type {(context: Context, work: VerifyWork) => unknown} */
function readings({ state, act }, { chosen, report }) {
  if (!chosen || chosen.alternatives.length === 0) return "";
  const offers = [chosen, ...chosen.alternatives].map((offer, at) =>
    offer.verdict === "ambiguous"
      ? ""
      : html`<li><button class="note" aria-pressed=${offer === report} @click=${() => act(choice(state.report, at + 1))}>${offer.reading} <strong>${VERDICTS[offer.verdict][1]}.</strong></button></li>`,
  );
  return html`<p class="heading">Which did you mean?</p><ul>${offers}</ul>`;
}

/** @type {(context: Context, work: VerifyWork, report: PackedReport) => unknown} */
function prognosis({ state, act }, { prognosis, fatalSquare, isCompleted }, report) {
  if (!prognosis) return "";
  const { outcome, fatalMove } = prognosis;
  const visited = `${counted(report.steps.length, "square")} visited.`;
  if (!outcome) return html`<p>${visited} Checking whether it can be completed…</p>`;
  if (outcome.status === "found") {
    const flip = () => act({ view: isCompleted ? null : "completed", step: null, autoplay: null });
    return html`<p>${visited} ${isCompleted ? "The board shows one way to complete it." : "It can still be completed."}
      ${button(isCompleted ? "Show mine" : "Complete it", flip)}</p>`;
  }
  const board = { sides: [report.rows], naming: state.naming };
  const doom =
    fatalSquare &&
    `Move ${report.steps[fatalMove ?? 0]}, to ${nameOf(fatalSquare, board)}, doomed it: a tour remained before it, and none after.`;
  const verdict =
    outcome.status === "impossible" ? "It cannot be completed." : "Whether it can be completed is not known.";
  return html`<p>${visited} ${verdict} ${doom ?? outcome.reason.message}</p>`;
}
