// Shrinks text marked `data-fit` until it fits its box, since themes and names can be any length.

import { all } from "./dom.js";

// A theme that would be smaller than this share of the screen's height on one line takes two.
const ONE_LINE_THEME = 0.1;

/** @type {WeakMap<HTMLElement, string>} */
let fitted = new WeakMap();

/** @param {Element} element */
const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

/**
 * In pixels. A page may set `--least`, in rem.
 * @param {HTMLElement} box
 */
export function leastSize(box) {
  const rems = Number.parseFloat(getComputedStyle(box).getPropertyValue("--least"));
  return rems * sizeOf(document.documentElement) || 10;
}

/**
 * @param {HTMLElement} box
 * @param {number} least
 * @param {() => boolean} spills
 * @returns {boolean} whether it now fits
 */
export function shrink(box, least, spills) {
  for (let size = sizeOf(box); spills(); box.style.fontSize = `${size}px`) {
    if (size <= least) return false;
    size = Math.max(least, size * 0.95);
  }
  return true;
}

export function fitText() {
  for (const box of all("[data-fit]")) {
    const setting = () => `${box.textContent} ${box.offsetWidth} ${box.offsetHeight}`;
    if (fitted.get(box) !== setting()) fit(box);
    fitted.set(box, setting());
  }
}

/** @param {HTMLElement} box */
function fit(box) {
  box.style.cssText = "";
  const text = document.createRange();
  text.selectNodeContents(box);
  // As a share of its box, since an animation may be scaling both.
  const filled = () => text.getBoundingClientRect().height / box.getBoundingClientRect().height;
  // Accents and tails may poke a little out of a tight line.
  const spills = () =>
    box.scrollWidth > box.clientWidth || (filled() - 1) * box.offsetHeight > sizeOf(box) / 6;
  if (!shrink(box, leastSize(box), spills)) {
    box.style.cssText = "overflow-wrap:anywhere";
    shrink(box, leastSize(box), spills);
  }
  const isSmallLine = () =>
    text.getClientRects().length === 1 && sizeOf(box) < innerHeight * ONE_LINE_THEME;
  if (box.dataset.fit === "theme" && isSmallLine() && box.textContent?.includes(" ")) {
    box.style.paddingRight = `${box.clientWidth * 0.25}px`;
    shrink(box, leastSize(box), spills);
  }
}

/** @param {() => void} fitAfresh also called now, and when the window changes size */
export function whenFontsChange(fitAfresh) {
  addEventListener("resize", fitAfresh);
  // Safari never fires `loadingdone`. A font that fails to load changes nothing.
  for (const font of document.fonts) {
    if (font.status !== "loaded") font.loaded.then(fitAfresh, () => {});
  }
  // A logo takes its room only once it has loaded.
  document.addEventListener("load", ({ target }) => target instanceof Image && fitAfresh(), true);
  fitAfresh();
}

whenFontsChange(() => {
  fitted = new WeakMap();
  fitText();
});
