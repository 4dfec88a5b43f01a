// Fits each name to its place. The word beside it gives way first; then the name shrinks, then it
// wraps, and only then is it cut, which brings out the player's number.

import { all, find } from "../shared/dom.js";
import { leastSize, shrink, whenFontsChange } from "../shared/fit.js";

const SMALLEST_ON_ONE_LINE = 0.7;
const LINE = 1.05;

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
  keepTheWinnerLargest();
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
  if (row.style.getPropertyValue("--squeeze") || who.style.length) {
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
  const share = who.matches(".alone *, .abreast *") ? 0.9 : SMALLEST_ON_ONE_LINE; // room to wrap
  if (shrink(who, Math.max(leastSize(who), full * share), isWide)) return;

  const room = Math.max(row.clientHeight, who.matches(".player > *, #ticker *") ? 0 : full * 1.5);
  const size = () => Number.parseFloat(who.style.fontSize || `${full}`);
  const lineCount = () => Math.round(name.offsetHeight / (size() * LINE));
  const isTall = () => lineCount() > 2 || lineCount() * size() * LINE > room;
  // An accent on an accent stands above its line, so nothing may be hidden there.
  const wrapped = { whiteSpace: "normal", lineHeight: LINE, overflow: "visible", minWidth: "0" };
  // A word is broken only if it is too long for a line of the smallest type.
  for (const overflowWrap of ["normal", "anywhere"]) {
    who.style.fontSize = "";
    Object.assign(name.style, wrapped, { overflowWrap });
    if (shrink(who, leastSize(who), () => isTall() || isWide())) return;
  }

  who.style.setProperty("--number", "block");
  if (2 * size() * LINE > room) name.style.cssText = "";
  else
    name.style.cssText += `display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;
    overflow:hidden;padding-top:0.25em;margin-top:-0.25em`;
}

/** However long the winner's name, nobody else's is larger. */
function keepTheWinnerLargest() {
  const size = (/** @type {HTMLElement} */ who) =>
    Number.parseFloat(getComputedStyle(who).fontSize);
  const winners = Math.min(...all(".place-1 .who").map(size));
  for (const who of all(".places > :not(.place-1) .who")) {
    if (size(who) > winners) who.style.fontSize = `${winners}px`;
  }
}

whenFontsChange(() => {
  fitted = new WeakMap();
  fitNames();
});
