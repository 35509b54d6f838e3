// "Is my code wrong, or just slow?": a search in the reader's own move order.

/** @import { Context } from "../../ui/context.js" */
/** @import { Mode } from "../mode.js" */

import { html } from "lit/html.js";
import { invalid } from "../../engine/checks.js";
import { checkSearch } from "../../engine/problems.js";
import { boardOptions, sizeRow } from "../../ui/board-form.js";
import { icon } from "../../ui/controls.js";
import { methodField } from "../../ui/methods.js";
import { checkTabs } from "../../ui/tabs.js";
import { afterTyping, unlessTyping } from "../../ui/typing.js";
import { solve } from "../solve/index.js";
import { DEFAULT_METHOD, faultOf, orderOf, printTable, searchOf, setTable, trySooner } from "./table.js";
import { bar, caption, scenes } from "./verdict.js";
import { MovesWork } from "./work.js";

/** @param {Context} context */
function form(context) {
  const { state, edit, act } = context;
  const { table = state.search.moveOrder ? printTable(state.search.moveOrder) : "" } = state.attributes;
  // A wrong table is the reader's text, so it is kept rather than refused.
  const type = afterTyping((text) => act(setTable(state, text).changes ?? {}));
  const buttons = orderOf(state).map(
    (move, at) =>
      html`<button aria-label="Try ${move.join(", ")} sooner" @click=${() => edit(trySooner(state, at))}>${icon("back")}${move.join(",")}</button>`,
  );
  return html`${checkTabs(context)}
    <label class="stack">Paste your program's two offset arrays, rows first
      <textarea rows="3" spellcheck="false" placeholder="Eight row offsets, then eight column offsets" .value=${unlessTyping(table)} @input=${type} @change=${type}></textarea></label>
    <fieldset class="moves"><legend>Or press a move to try it sooner</legend>${buttons}</fieldset>
    ${sizeRow(context)}${methodField(context, DEFAULT_METHOD)}`;
}

/** @type {Mode<MovesWork>} */
export const moves = {
  ...solve,
  intro: "Wrong, or just slow? See what a correct program does with your table of moves.",
  check(state) {
    if (state.search.piece)
      throw invalid("piece", state.search.piece, "left out: a table of moves is read as a knight's");
    checkSearch(searchOf(state));
  },
  key: (state) => [searchOf(state), faultOf(state), state.naming],
  begin: (state, host) => new MovesWork(state, host),
  scenes,
  bar,
  caption,
  form,
  extras: (context) => boardOptions(context, [context.state.methods[0] ?? DEFAULT_METHOD]),
};
