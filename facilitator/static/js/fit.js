// Shrinks text marked `data-fit` until it fits its box, since themes and names can be any length.

import { all } from "./dom.js";

/** @type {WeakMap<HTMLElement, string | null>} */
let fitted = new WeakMap();

export function fitText() {
  for (const box of all("[data-fit]")) {
    if (fitted.get(box) === box.textContent) continue;
    fitted.set(box, box.textContent);
    box.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(box).fontSize);
    // Accents and tails may poke a little out of a tight line.
    const spills = () =>
      box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + size / 5;
    while (size > 10 && spills()) {
      size *= 0.94;
      box.style.fontSize = `${size}px`;
    }
  }
}

function fitAfresh() {
  fitted = new WeakMap();
  fitText();
}

addEventListener("resize", fitAfresh);
document.fonts.addEventListener("loadingdone", fitAfresh);
fitText();
