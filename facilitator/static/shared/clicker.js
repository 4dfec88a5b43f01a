// A presentation clicker: Page Down steps the show on, and Page Up back. Only the host's pages
// load this, and the laptop decides what the step is.

import { facts } from "./live.js";
import { toast } from "./notices.js";
import { write } from "./writes.js";

const DOUBLE_MS = 1000;

let last = { key: "", at: 0 };
let sending = false;

/** @param {boolean} back */
async function step(back) {
  sending = true;
  const { ok, data } = await write("POST /api/step", { event: facts().event, back });
  sending = false;
  // A refusal is not for the room to read: it can name a parked word.
  if (!ok && location.pathname !== "/wall") toast(data.error.message, "waiting");
}

document.addEventListener("keydown", (press) => {
  const { key, target, timeStamp } = press;
  if (key !== "PageDown" && key !== "PageUp") return;
  if (press.ctrlKey || press.metaKey || press.altKey || press.shiftKey) return;
  if (target instanceof HTMLTextAreaElement || document.querySelector("dialog[open]")) return;
  press.preventDefault();
  // Some clickers send a held key as a stream of fresh presses, so each one prolongs the wait.
  const again = press.repeat || (key === last.key && timeStamp - last.at < DOUBLE_MS);
  last = { key, at: timeStamp };
  if (!again && !sending) step(key === "PageUp");
});
