// The host's controls on the scorer's screen. They keep out of the way of a word being typed.

import "../shared/actions.js";
import { byId, find, onClick } from "../shared/dom.js";

/** @param {EventTarget | null} target */
export const isHostControl = (target) =>
  target instanceof Element && Boolean(target.closest("#hosting, #host-panel"));

const panel = () => find("#host-panel", HTMLDialogElement);

// A press leaves the focus where the typing is.
document.addEventListener("mousedown", (press) => {
  if (isHostControl(press.target)) press.preventDefault();
});

// Enter is for scoring. Space presses a control that Tab has reached.
document.addEventListener("keydown", (press) => {
  if (press.key === "Enter" && isHostControl(press.target)) press.preventDefault();
});

onClick("#open-host-panel", () => {
  panel().showModal();
  byId("host-panel-title").focus();
});
onClick("#close-host-panel", () => panel().close());
