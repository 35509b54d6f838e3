// Keeps the playground and its URL alike, so that reload and Back give what was on screen.
// What no link holds is stored in the history entry, beside its URL: long texts, and what the other tabs have put aside.

/** @import { Attributes } from "../state/attributes.js" */

import { readAside, withCounts } from "../state/aside.js";
import { ATTRIBUTES, applied, picked, QUESTION, TEXTS } from "../state/attributes.js";
import { addressOf, attributesOf, readAddress, setAttributes } from "./address.js";
import { showNotice } from "./page.js";

/** Safari throws at the 101st change in 30 seconds. A burst and then this gap make at most 95. */
const BURST = 20;
const GAP_MS = 400;
const WINDOW_MS = 30_000;
/** Typing that pauses for longer gets a new entry. */
const TYPING_MS = 1500;
/** A longer list of holes is recorded in a task of its own, since the element is busy reading it in this one. */
const LONG_HOLES = 100_000;
/** What changes together with a text. */
const TYPED = [...TEXTS, "move-order", "report", "reading", "view"];

/** The playground's own `controls` goes without saying. @param {Element} element */
export function playgroundAttributes(element) {
  const attributes = attributesOf(element);
  return applied(attributes, attributes.controls === "full" ? { controls: null } : {});
}

/** @param {Element} element */
export function followHistory(element) {
  /** @type {Attributes} */
  let recorded = {};
  /** When the history was changed lately. @type {number[]} */
  let times = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** The stroke of the pointer that is going on, and the one that made the present entry. @type {Record<string, Event | undefined>} */
  const strokes = {};
  let typedAt = -Infinity;

  /** A new question gets its own entry, but a stroke or a spell of typing gets only one. @param {string[]} changed */
  function isNewEntry(changed) {
    const asked = changed.filter((name) => QUESTION.includes(name));
    if (asked.length === 0) return false;
    const isTyping = asked.some((name) => TEXTS.includes(name)) && asked.every((name) => TYPED.includes(name));
    const goesOn = isTyping
      ? performance.now() < typedAt + TYPING_MS
      : strokes.going && strokes.going === strokes.entered;
    typedAt = isTyping ? performance.now() : -Infinity;
    strokes.entered = strokes.going;
    return !goesOn;
  }

  function record() {
    clearTimeout(timer);
    timer = undefined;
    const attributes = playgroundAttributes(element);
    const changed = ATTRIBUTES.filter((name) => attributes[name] !== recorded[name]);
    if (changed.length === 0) return;
    const { url, leftOut } = addressOf(location.href, attributes);
    const stored = applied({}, picked(attributes, [...leftOut, "aside"]));
    history[isNewEntry(changed) ? "pushState" : "replaceState"](stored, "", url);
    if (changed.some((name) => QUESTION.includes(name))) showNotice("");
    recorded = attributes;
    times.push(performance.now());
  }

  function recordSoon() {
    times = times.filter((time) => time > performance.now() - WINDOW_MS);
    const wait = times.length < BURST ? 0 : times[times.length - 1] + GAP_MS - performance.now();
    if (wait <= 0 && (element.getAttribute("holes") ?? "").length < LONG_HOLES) record();
    else timer ??= setTimeout(record, wait);
  }

  function restore() {
    clearTimeout(timer);
    timer = undefined;
    typedAt = -Infinity;
    const { attributes, notice } = readAddress(location);
    const { counts } = readAside(attributesOf(element));
    const stored = withCounts(history.state ?? {}, counts);
    if (counts) history.replaceState(stored, "");
    setAttributes(element, { controls: "full", ...attributes, ...stored });
    showNotice(notice);
    recorded = playgroundAttributes(element);
  }

  new MutationObserver(recordSoon).observe(element, { attributeFilter: ATTRIBUTES });
  addEventListener("popstate", restore);
  addEventListener("pointerdown", (event) => Object.assign(strokes, { going: event }), { capture: true });
  for (const type of ["click", "keydown", "pointercancel"]) {
    addEventListener(type, () => Object.assign(strokes, { going: undefined }), { capture: true });
  }
  restore();
}
