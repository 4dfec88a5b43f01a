// A dead key, such as ~ before N, makes its letter only in a text box. One is lent for that letter.

import { find } from "../shared/dom.js";

const box = find("#accent-box", HTMLInputElement);
/** @type {(typed: string) => void} */
let take = () => {};

/** @param {(typed: string) => void} onLetter */
export function compose(onLetter) {
  take = onLetter;
  box.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} press */
export const isComposing = ({ target, key, isComposing }) =>
  target === box && (isComposing || !["Enter", "Escape", "Backspace"].includes(key));

function finish() {
  const typed = box.value;
  box.value = "";
  if (typed) take(typed);
}

box.addEventListener("compositionend", finish);
box.addEventListener("input", (input) => {
  if (!(input instanceof InputEvent && input.isComposing)) finish();
});
