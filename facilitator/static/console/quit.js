// After Quit, the page says so in place of a console that no longer works.

import { all, byId } from "../shared/dom.js";

function showStopped() {
  for (const part of all("#live, body > aside")) part.hidden = true;
  byId("stopped").hidden = false;
  byId("stopped").focus();
}

export function resumeIfStopped() {
  if (!byId("stopped").hidden) location.reload();
}

// "done" does not bubble, and the button may be patched in later.
document.addEventListener(
  "done",
  ({ target }) => target instanceof Element && target.id === "quit" && showStopped(),
  true,
);
