// Lists in which the host ticks many rows for one action: all at once, or a run with Shift.

import { all, onClick } from "../shared/dom.js";
import { _ } from "../shared/wording.js";

/** @type {HTMLInputElement | null} */
let lastTicked = null;

/** @param {HTMLElement} inside */
const boxesWith = (inside) =>
  all("[data-list]", inside.closest("form") ?? inside).filter(
    (box) => box instanceof HTMLInputElement,
  );

export function countTicks() {
  for (const button of all("[data-verb]")) {
    const boxes = boxesWith(button);
    const count = boxes.filter((box) => box.checked).length;
    button.textContent = `${button.dataset.verb} ${count || ""}`.trim();
    button.toggleAttribute("disabled", !count);
    const toggle = button.previousElementSibling;
    if (toggle)
      toggle.textContent = count && count === boxes.length ? _("Untick all") : _("Tick all");
  }
}

onClick("[data-tick-all]", (button) => {
  const boxes = boxesWith(button);
  const checked = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = checked;
  countTicks();
});

onClick(".ticking + .list [data-list]", (box, click) => {
  if (!(box instanceof HTMLInputElement)) return;
  const boxes = boxesWith(box);
  const ends = [boxes.indexOf(box), lastTicked ? boxes.indexOf(lastTicked) : -1];
  if (click.shiftKey && !ends.includes(-1)) {
    for (const one of boxes.slice(Math.min(...ends), Math.max(...ends) + 1))
      one.checked = box.checked;
  }
  lastTicked = box;
  countTicks();
});

document.addEventListener("reset", () => setTimeout(countTicks));
