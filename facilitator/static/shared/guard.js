// One press is one action, by mouse, touch or keyboard. A held key does not repeat, and for a
// second after something changes, a press cannot hit the control that took another's place.
// `data-means` says what a control stands for, where its text does not. One with `data-steps` is
// meant to be pressed again and again, so it ignores only the second half of a double press.

import { all } from "./dom.js";

const HOLD_MS = 1000;
export const STEP_MS = 600;
const SLIP = 16; // how far the second half of a double tap may land from the first
const CONTROLS = "button, a[href], summary, .letters label, .tick";
const LEFT_AT = "angrygrams.pressed";

/** @type {Map<HTMLElement, {timer: number, underFinger: boolean}>} */
const held = new Map();
/** @type {{x: number, y: number, at: number, there: Set<string>} | null} */
let lastTap = null;
/** @type {{chord: string, at: number} | null} */
let lastKey = null;
let steppedAt = Number.NEGATIVE_INFINITY;

/** @param {{at: number} | null} press */
const isRecent = (press) => press !== null && performance.now() - press.at < HOLD_MS;

/** @param {HTMLElement} control */
function meaning(control) {
  const { means, call, body } = control.dataset;
  if (means) return means;
  const says = call ? call + body : control.tagName === "SUMMARY" ? "" : control.textContent;
  const row = control.closest("[data-key]")?.getAttribute("data-key");
  return `${row} ${control.id} ${says} ${control.getAttribute("aria-pressed")}`;
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  const found = target instanceof Element && target.closest(CONTROLS);
  return found instanceof HTMLElement ? found : null;
}

/**
 * @param {HTMLElement} control
 * @param {boolean} underFinger the person's own press put it there, so their next frees it
 */
function hold(control, underFinger) {
  if ("steps" in control.dataset) return;
  clearTimeout(held.get(control)?.timer);
  held.set(control, { timer: setTimeout(() => release(control), HOLD_MS), underFinger });
  control.setAttribute("aria-disabled", "true");
}

/** @param {HTMLElement} control */
function release(control) {
  clearTimeout(held.get(control)?.timer);
  held.delete(control);
  control.removeAttribute("aria-disabled");
}

/** A press somewhere else is no slip of the same finger, so it costs a quick scorer no time. */
export function movedOn() {
  lastTap = lastKey = null;
  watcher.disconnect();
  for (const [control, { underFinger }] of held) if (underFinger) release(control);
}

const watcher = new MutationObserver(() => {
  if (!lastTap || !isRecent(lastTap)) return watcher.disconnect();
  const control = controlOf(document.elementFromPoint(lastTap.x, lastTap.y));
  if (control && !held.has(control) && !lastTap.there.has(meaning(control))) hold(control, true);
});

/** @param {MouseEvent} click */
function noteTap({ clientX: x, clientY: y }) {
  movedOn();
  const steps = [-SLIP, 0, SLIP];
  const around = steps.flatMap((dx) =>
    steps.map((dy) => document.elementFromPoint(x + dx, y + dy)),
  );
  const there = new Set(around.flatMap((found) => controlOf(found) ?? []).map(meaning));
  lastTap = { x, y, at: performance.now(), there };
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}

/**
 * @param {HTMLElement} control
 * @param {MouseEvent} click
 */
function isSlip(control, { detail, clientX, clientY }) {
  if (!detail) return held.has(control) && control === document.activeElement;
  if (held.has(control)) return true;
  const lasts = "steps" in control.dataset ? STEP_MS : HOLD_MS;
  if (!lastTap || performance.now() - lastTap.at > lasts) return false;
  const near = Math.hypot(clientX - lastTap.x, clientY - lastTap.y) <= SLIP;
  return near && !lastTap.there.has(meaning(control));
}

/** @param {Event} press */
function swallow(press) {
  press.preventDefault();
  press.stopImmediatePropagation();
}

/** @param {MouseEvent} click */
function checkClick(click) {
  const control = controlOf(click.target);
  const steps = control?.hasAttribute("data-steps");
  const isEcho = steps && click.timeStamp - steppedAt < STEP_MS;
  if (control && (isEcho || isSlip(control, click))) return swallow(click);
  if (steps) steppedAt = click.timeStamp;
  if (click.detail) noteTap(click);
}

/** @param {KeyboardEvent} press */
function checkKey(press) {
  const { key = "", target, shiftKey, repeat } = press;
  if (["Shift", "Control", "Meta", "Alt"].includes(key)) return;
  const isIn = (/** @type {string} */ kinds) => target instanceof Element && target.matches(kinds);
  const inField = isIn("textarea, input:not([type=search])");
  const command = (press.ctrlKey || press.metaKey) && /^[zy]$/i.test(key) && !inField;
  const acts = command || (key === "Enter" && !isIn("textarea")) || (key === " " && isIn(CONTROLS));
  const chord = `${shiftKey} ${command} ${key}`;
  const again = isRecent(lastKey) && lastKey?.chord === chord && !isIn("[data-steps]");
  if (acts && (repeat || again)) return swallow(press);
  if (repeat && !inField && /^\S$/u.test(key)) return swallow(press);
  if (!acts) movedOn();
  lastKey = { chord, at: performance.now() };
}

function survey() {
  return all(CONTROLS)
    .filter((control) => !control.closest("dialog:not([open])"))
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width && box.bottom > 0 && box.top < innerHeight)
    .map((seen) => ({ ...seen, means: meaning(seen.control) }));
}

/**
 * Makes a change that the person did not just ask for, such as news from the laptop.
 * @template T
 * @param {() => T} change
 */
export function steadily(change) {
  const before = survey();
  const result = change();
  for (const { control, box, means } of survey()) {
    const covered = before.filter(
      (old) =>
        Math.min(box.right, old.box.right) - Math.max(box.left, old.box.left) > SLIP &&
        Math.min(box.bottom, old.box.bottom) - Math.max(box.top, old.box.top) > SLIP,
    );
    const stayed = covered.some((old) => old.means === means && old.box.top === box.top);
    if (!stayed && covered.some((old) => old.means !== means)) hold(control, false);
  }
  return result;
}

/**
 * Does a control's job, unless it is still doing it from the last press.
 * @param {HTMLElement} source
 * @param {() => Promise<unknown>} job
 */
export async function once(source, job) {
  if (source.hasAttribute("aria-busy")) return;
  source.setAttribute("aria-busy", "true");
  try {
    await job();
  } finally {
    source.removeAttribute("aria-busy");
  }
}

/**
 * Goes to another page. The job that called it stays busy until then, or until the link fails.
 * @param {string} path
 */
export function leaveFor(path) {
  location.assign(path);
  return new Promise((resolve) => setTimeout(resolve, 10 * HOLD_MS));
}

/** The second half of a double tap can also land on the next page. */
function guardNextPage() {
  try {
    const [x, y] = JSON.parse(sessionStorage.getItem(LEFT_AT) ?? "[-1, -1]");
    sessionStorage.removeItem(LEFT_AT);
    const control = controlOf(document.elementFromPoint(x, y));
    if (control) hold(control, true);
    addEventListener("pagehide", () => {
      if (isRecent(lastTap)) sessionStorage.setItem(LEFT_AT, `[${lastTap?.x}, ${lastTap?.y}]`);
    });
  } catch {
    // Storage is blocked, so each page guards only itself.
  }
}

addEventListener("click", checkClick, true);
addEventListener("keydown", checkKey, true);
addEventListener("input", movedOn, true);
guardNextPage();
