// A presentation clicker: Page Down or an arrow steps the show on, and Page Up or the opposite
// arrow back. Only the host's pages load this, and the laptop decides what the step is.

import { STEP_MS } from "./guard.js";
import { facts } from "./live.js";
import { toast } from "./notices.js";
import { write } from "./writes.js";

const ON = ["PageDown", "ArrowRight", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
const MOST_WAITING = 3; // so that presses at a frozen wall do not all land when it wakes
const onWall = location.pathname === "/wall";

let last = { key: "", at: 0 };
/** @type {boolean[]} */
let waiting = [];

/** @param {boolean} back */
async function step(back) {
  const lesson = document.querySelector("[data-lesson]");
  if (waiting.length >= (lesson ? MOST_WAITING : 1) || waiting.push(back) > 1) return;
  while (waiting.length) {
    const { ok, data } = await write("POST /api/step", { event: facts().event, back: waiting[0] });
    waiting = ok ? waiting.slice(1) : [];
    // A refusal is not for the room to read: it can name a word that waits for a ruling.
    if (!ok && !onWall) toast(data.error.message, "waiting");
  }
}

/**
 * Whether an arrow has its everyday job to do here: moving in a field or a word, or scrolling.
 * @param {KeyboardEvent} press
 */
function isNeeded({ key, target }) {
  const isEmptySearch =
    target instanceof HTMLInputElement && target.id === "search" && !target.value;
  const inField = target instanceof Element && target.matches("input, select") && !isEmptySearch;
  const scrolls = /Up|Down/.test(key) && !onWall && !document.querySelector("[data-lesson]");
  return inField || scrolls || document.body.classList.contains("drafting");
}

document.addEventListener("keydown", (press) => {
  const { key, target, timeStamp } = press;
  if (![...ON, ...BACK].includes(key) || (key.startsWith("Arrow") && isNeeded(press))) return;
  if (press.ctrlKey || press.metaKey || press.altKey || press.shiftKey) return;
  if (target instanceof HTMLTextAreaElement || document.querySelector("dialog[open]")) return;
  press.preventDefault();
  // Some clickers send a held key as a stream of fresh presses, so each one prolongs the wait.
  const again = press.repeat || (key === last.key && timeStamp - last.at < STEP_MS);
  last = { key, at: timeStamp };
  if (!again) step(BACK.includes(key));
});
