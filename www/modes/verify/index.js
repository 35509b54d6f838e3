/** @import { Square } from "../../engine/types.js" */
/** @import { Context } from "../../ui/context.js" */
/** @import { Mode } from "../mode.js" */

import { html } from "lit/html.js";
import { checkAssignment } from "../../engine/verify.js";
import { section } from "../../ui/controls.js";
import { closedField, EDGES, menuField, textField } from "../../ui/fields.js";
import { checkTabs } from "../../ui/tabs.js";
import { transport } from "../../ui/transport.js";
import { caption } from "./caption.js";
import { pasteBox } from "./paste-box.js";
import { assignmentOf, VerifyWork } from "./work.js";

/** @param {Context} context */
const assignmentForm = (context) =>
  section(
    context,
    "What the assignment asks",
    () => html`<div class="grid">${textField(context, "size", "Board", "any size")}
      ${textField(context, "start", "Start", "any square")}${textField(context, "end", "End", "any square")}
      ${textField(context, "holes", "Holes", "none")}
      ${menuField(context, "wrap", "Edges", EDGES)}${closedField(context)}</div>`,
  );

/** @param {{ squares: Square[] }[]} notes */
const squaresOf = (notes) => notes.flatMap((note) => note.squares);

/** @type {Mode<VerifyWork>} */
export const verify = {
  intro: "Is your tour right? Paste what your program printed, and see any mistake on the board.",
  check: (state) => checkAssignment(assignmentOf(state)),
  key: (state) => [state.attributes.tour, assignmentOf(state), state.naming],
  begin: (state, host) => new VerifyWork(state, host),
  pick: null,

  scenes({ local }, { report, shown, fatalSquare }) {
    if (!report || !shown) return [];
    const { drawing } = shown;
    const showsSums = report.layers === 1 && report.properties.some(({ kind }) => kind === "semi-magic");
    if (local.pointed.length > 0) return [{ drawing, showsSums, marks: [{ squares: local.pointed, tone: "fault" }] }];
    const marks = [
      { squares: squaresOf(report.unmet), tone: /** @type {const} */ ("mark") },
      { squares: fatalSquare ? [fatalSquare] : squaresOf(report.faults), tone: /** @type {const} */ ("fault") },
    ];
    return [{ drawing, showsSums, marks, reason: report.verdict === "no-tour" ? report.hints[0] : undefined }];
  },

  bar(context, { player }) {
    const { controls, attributes } = context.state;
    // A `tour` with no `mode` is a figure of that tour.
    if (controls === "compact" && attributes.mode?.toLowerCase() === "verify") return pasteBox(context);
    return player && transport(context, player, { invitation: "Watch the moves" });
  },
  caption,
  form: (context) => html`${checkTabs(context)}${pasteBox(context)}`,
  extras: assignmentForm,

  cannotExport({ report, isCompleted }) {
    const isTour = isCompleted || report?.verdict === "open" || report?.verdict === "closed";
    return isTour ? undefined : "The text is not a whole, valid tour, so only its picture can be saved.";
  },
  hasMatrix: true,
};
