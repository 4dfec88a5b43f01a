// Fits each name to its place. The word beside it gives way first; then the name shrinks, then it
// wraps, and only then is it cut, which brings out the player's number.

import { all, find } from "../shared/dom.js";
import { leastSize, shrink, whenFontsChange } from "../shared/fit.js";

const SMALLEST_ON_ONE_LINE = 0.7;

/** @type {WeakMap<HTMLElement, string>} */
let fitted = new WeakMap();

export function fitNames() {
  const strips = all(".strip").length; // each makes the rows shorter
  for (const who of all(".who")) {
    const row = who.parentElement ?? who;
    const setting = `${row.textContent} ${who.className} ${row.parentElement?.className} ${strips} ${row.offsetWidth}`;
    if (fitted.get(who) !== setting) fit(who, row);
    fitted.set(who, setting);
  }
  // The latest word is also on the board, so it gives way to a long line about the round.
  const spills = all("#ticker, #ticker .who").some((box) => box.scrollWidth > box.clientWidth);
  document.getElementById("ticker")?.classList.toggle("crowded", spills);
}

/**
 * @param {HTMLElement} who
 * @param {HTMLElement} row
 */
function fit(who, row) {
  const name = find("bdi", HTMLElement, who);
  if (row.style.getPropertyValue("--squeeze")) {
    row.style.removeProperty("--squeeze");
    who.style.cssText = name.style.cssText = "";
  }
  // `scrollWidth` is rounded, and a name that is a fraction of a pixel too wide is cut.
  const text = document.createRange();
  text.selectNodeContents(name);
  const isWide = () =>
    text.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.01;
  for (const squeeze of ["0.85", "0.7"]) {
    if (!isWide()) return;
    row.style.setProperty("--squeeze", squeeze);
  }
  const full = Number.parseFloat(getComputedStyle(who).fontSize);
  if (shrink(who, Math.max(leastSize(who), full * SMALLEST_ON_ONE_LINE), isWide)) return;

  const room = Math.max(row.clientHeight, who.matches(".player > *, #ticker *") ? 0 : full * 1.5);
  const lineCount = () => Math.round(name.scrollHeight / size());
  const size = () => Number.parseFloat(who.style.fontSize || `${full}`);
  Object.assign(name.style, { whiteSpace: "normal", lineHeight: "1", overflowWrap: "anywhere" });
  const isTall = () => lineCount() > 2 || lineCount() * size() > room;
  if (shrink(who, leastSize(who), isTall)) return;

  who.style.setProperty("--number", "block");
  if (2 * size() > room) name.style.cssText = "";
  else name.style.cssText += "display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2";
}

whenFontsChange(() => {
  fitted = new WeakMap();
  fitNames();
});
