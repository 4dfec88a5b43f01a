// The names in a guest list's preview, each with a tick. Add sends exactly the ticked ones.

import { send } from "../api.js";
import { make } from "../dom.js";
import { once } from "../guard.js";
import { toast } from "../notices.js";
import { write } from "../writes.js";

/** @typedef {{row: number, name: string, reason: string, usable: boolean}} Entry */
/** @typedef {Entry & {key: string, ticked: boolean, here: boolean, remark: HTMLElement | null}} Line */

const PAGE = 100;

const number = (/** @type {number} */ count) => count.toLocaleString("en");

/**
 * @param {boolean} checked
 * @param {(Node | string)[]} text
 */
export function tick(checked, ...text) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", checked });
  return { box, label: make("label", "tick", box, make("span", "", ...text)) };
}

/**
 * @param {Entry[]} entries
 * @param {Map<string, boolean>} ticks the organiser's own, which outlast this preview
 * @param {() => void} finish called once they are added
 */
export function namesFor(entries, ticks, finish) {
  const seen = new Map();
  /** @type {Line[]} */
  const lines = entries.map((entry) => {
    seen.set(entry.name, (seen.get(entry.name) ?? 0) + 1);
    const key = `${seen.get(entry.name)} ${entry.name}`; // two Sams have a tick each
    return { ...entry, key, ticked: ticks.get(key) ?? !entry.reason, here: false, remark: null };
  });
  const summary = make("p", "");
  summary.setAttribute("role", "status");
  const add = Object.assign(document.createElement("button"), { className: "primary" });
  add.dataset.means = "add guests";
  const whole = make("div", "import-names stack");
  let latest = 0;

  async function count() {
    const request = ++latest;
    const ticked = lines.filter((line) => line.ticked);
    Object.assign(add, { textContent: "Add", disabled: !ticked.length });
    const names = ticked.map(({ name }) => name);
    const { ok, data } = await send("POST /api/guests/names?preview", { names }, { seconds: 30 });
    if (request !== latest) return;
    summary.className = ok ? "" : "note bad";
    summary.textContent = ok
      ? `${number(data.added)} new, ${number(data.already_here)} already here.`
      : data.error.message;
    if (!ok) return;
    for (const [at, line] of ticked.entries()) line.here = !data.new[at];
    lines.forEach(showRemark);
    add.textContent = `Add ${number(data.added)} ${data.added === 1 ? "guest" : "guests"}`;
    add.disabled = !data.added;
  }

  /** @param {import("../api.js").Reply} reply */
  function added({ ok, data }) {
    if (!ok) return toast(data.error.message, "bad");
    toast(`Added ${number(data.added)} from the guest list.`, "good");
    if (whole.isConnected) finish(); // otherwise another list has taken its place
  }

  add.onclick = () =>
    once(add, async () => {
      const names = lines.filter((line) => line.ticked).map(({ name }) => name);
      added(await write("POST /api/guests/names", { names }, { seconds: 60, late: added }));
    });

  /** @param {Line} line */
  function changed({ key, ticked }) {
    ticks.set(key, ticked);
    count();
  }

  const guests = lines.filter((line) => !line.reason);
  const others = lines.filter((line) => line.reason);
  if (guests.length) whole.append(list(guests, changed));
  if (others.length) {
    const title = `Left out: ${number(others.length)}. Tick any who are guests.`;
    whole.append(make("p", "quiet", title), list(others, changed));
  }
  whole.append(summary, add);
  count();
  return whole;
}

/** @param {Line} line */
function showRemark({ remark, reason, row, here, ticked }) {
  const why = reason && `Row ${row}: ${reason}`;
  if (remark) remark.textContent = here && ticked ? "already here" : why;
}

/**
 * Drawn a page at a time as it is scrolled, so that thousands are as quick as twenty.
 * @param {Line[]} lines
 * @param {(line: Line) => void} changed
 */
function list(lines, changed) {
  const shown = make("ul", "scrolls");
  const drawMore = () => {
    const from = shown.childElementCount;
    shown.append(...lines.slice(from, from + PAGE).map((line) => item(line, changed)));
  };
  shown.onscroll = () => {
    if (shown.scrollTop + 3 * shown.clientHeight > shown.scrollHeight) drawMore();
  };
  shown.tabIndex = 0;
  drawMore();
  return shown;
}

/**
 * @param {Line} line
 * @param {(line: Line) => void} changed
 */
function item(line, changed) {
  line.remark = make("small", "quiet");
  showRemark(line);
  const { box, label } = tick(line.ticked, make("bdi", "", line.name), line.remark);
  label.dataset.means = `${line.row} ${line.name}`;
  box.disabled = !line.usable;
  box.onchange = () => {
    line.ticked = box.checked;
    changed(line);
  };
  return make("li", "", label);
}
