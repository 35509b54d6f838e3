/** @import { Scene } from "../../board/scene.js" */
/** @import { Clue } from "../../engine/types.js" */
/** @import { Context } from "../../ui/context.js" */
/** @import { PuzzleWork } from "./work.js" */

import { html } from "lit/html.js";
import { isSame } from "../../engine/squares.js";
import { writeClues } from "../../state/state.js";
import { counted, listed, nameOf } from "../../state/words.js";
import { button, menu, result } from "../../ui/controls.js";
import { choose, rubOut, setEntries, takeBack } from "./actions.js";
import { explain } from "./hints.js";

/** A mistake is shown only on request, or the puzzle could be solved by trying every square. @type {(context: Context, work: PuzzleWork) => boolean} */
const isTold = ({ state }, { numbers }) => state.hasHints && (state.view === "hint" || numbers.next === undefined);

/** @type {(context: Context, work: PuzzleWork) => Scene[]} */
export function scenes(context, work) {
  const { drawing, numbers, prognosis, mistake, tour } = work;
  const hint = isTold(context, work) ? work.hint : undefined;
  const forced = hint ? tour?.squareAt(hint.step) : undefined;
  const beside = numbers.next === undefined || context.state.isLocked ? [] : numbers.writtenBeside(numbers.next);
  return [
    {
      drawing,
      clues: numbers.givens,
      workingFrom: beside.map(([, square]) => square),
      reason: prognosis.outcome?.status === "impossible" ? prognosis.outcome.reason : undefined,
      marks: [
        { squares: hint?.squares.filter((square) => !isSame(forced, square)) ?? [], tone: "mark" },
        { squares: forced ? [forced] : [], tone: "accent" },
        { squares: mistake && isTold(context, work) ? [mistake[1]] : [], tone: "fault" },
      ],
    },
  ];
}

/** @type {(context: Context, work: PuzzleWork) => unknown} */
export function bar(context, work) {
  const { state, given, edit, act, canUndo, canRedo } = context;
  const { numbers, tour, isJudged, outcome } = work;
  if (state.isLocked) return "";
  // An embedded puzzle restarts where its author set it up.
  const opening = state.controls === "full" ? [] : given.entries;
  const isUnhelped = !isJudged || !tour || outcome !== null;
  const ask = () => act({ view: "hint", ...(work.hint && { next: `${work.hint.step}` }) });
  const finish = () => {
    const all = tour?.path().map((square, step) => /** @type {Clue} */ ([step, square])) ?? [];
    const isFree = (/** @type {Clue} */ [step]) => !numbers.givens.some(([clue]) => clue === step);
    edit(setEntries(state, all.filter(isFree)));
  };
  const choices = numbers.missing.map((step) => [`${step}`, `${step + state.numbering}`]);
  return html`${numbers.next === undefined ? "" : menu("Write", `${numbers.next}`, choices, (step) => edit(choose(Number(step))))}
    ${button("Undo", () => context.undo(takeBack(state)), !canUndo && state.entries.length === 0)}
    ${button("Redo", context.redo, !canRedo)}
    ${button("Restart", () => edit(setEntries(state, opening)), writeClues(state.entries) === writeClues(opening))}
    ${state.hasHints ? html`${button("Hint", ask, isUnhelped)}${button("Finish it for me", finish, isUnhelped)}` : ""}`;
}

/** @type {(context: Context, work: PuzzleWork) => unknown} */
export function caption(context, work) {
  const { state, edit } = context;
  const { numbers, prognosis, mistake, tour } = work;
  const { next } = numbers;
  const number = (/** @type {number} */ step) => `${step + state.numbering}`;
  const progress = `${numbers.squares.size} of ${counted(numbers.length, "number")}`;
  if (work.outcome) return result("good", "Solved!", "Every number is a move from the one before.");
  if (prognosis.outcome?.status === "impossible")
    return result("bad", "These clues have no solution", prognosis.outcome.reason.message);
  if (mistake && isTold(context, work)) {
    const [step, square] = mistake;
    const why = `With ${number(step)} on ${nameOf(square, state)}, no solution remains. One did before you wrote it.`;
    const mend = button("Rub it out", () => edit(rubOut(state, step)));
    return result("bad", `${number(step)} is on the wrong square`, why, state.isLocked ? "" : mend);
  }
  if (next === undefined || isTold(context, work)) {
    if (!work.isJudged) return result("busy", progress, "Checking…");
    if (mistake) return result("warn", progress, "The board is full, but this is no solution.");
    const { hint } = work;
    if (hint && tour) return result("note", progress, explain(hint, tour.squareAt(hint.step), state));
    return result("warn", progress, "The solver gave up, so whether a solution remains is not known.");
  }
  if (state.isLocked) return result("note", progress);
  const beside = listed(numbers.writtenBeside(next).map(([step]) => number(step)));
  const task = `Pick the square for ${number(next)}${beside && `, a move from ${beside}`}.`;
  const help =
    "Pick a clue to work from it, and again to count down. Pick your own number to work from it or rub it out.";
  return result("note", progress, `${task} ${help}`);
}
