// The names in a guest list's preview, each with a tick. Add sends exactly the ticked ones.

import { send } from "../shared/api.js";
import { make } from "../shared/dom.js";
import { once } from "../shared/guard.js";
import { toast } from "../shared/notices.js";
import { _, ngettext, number } from "../shared/wording.js";
import { write } from "../shared/writes.js";

/** @typedef {{row: number, name: string, team: string, reason: string, usable: boolean}} Entry */
/** @typedef {Entry & {key: string, ticked: boolean, here: boolean, remark: HTMLElement | null}} Line */

const PAGE = 100;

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
  const badges = tick(false, _("Give them the numbers of the blank badges that I have made"));
  badges.label.hidden = true;
  badges.box.onchange = count;
  const sent = () => ({ ...tickedOf(lines), on_badges: badges.box.checked });
  let latest = 0;
  let hasTeams = false;

  async function count() {
    const request = ++latest;
    const ticked = lines.filter((line) => line.ticked);
    Object.assign(add, { textContent: _("Add"), disabled: !ticked.length });
    const { ok, data } = await send("POST /api/guests/names?preview", sent(), { seconds: 30 });
    if (request !== latest) return;
    summary.className = ok ? "" : "note bad";
    summary.textContent = ok ? summarise(data) : data.error.message;
    if (!ok) return;
    for (const [at, line] of ticked.entries()) line.here = !data.new[at];
    hasTeams = data.has_teams;
    badges.label.hidden = !(data.blank_badges && data.added);
    if (!badges.label.hidden) {
      summary.append(" ", _("Their numbers start at {number}.", { number: data.first_number }));
    }
    for (const line of lines) showRemark(line, hasTeams);
    add.textContent = ngettext("Add {count} guest", "Add {count} guests", data.added);
    if (!data.added && data.moved) add.textContent = _("Update the teams");
    add.disabled = !data.added && !data.moved;
  }

  /** @param {import("../shared/api.js").Reply} reply */
  function added({ ok, data }) {
    if (!ok) return toast(data.error.message, "bad");
    if (!data.added && data.moved) toast(_("Updated the teams from the guest list."), "good");
    else
      toast(
        ngettext(
          "Added {count} from the guest list.",
          "Added {count} from the guest list.",
          data.added,
        ),
        "good",
      );
    if (whole.isConnected) finish(); // otherwise another list has taken its place
  }

  add.onclick = () =>
    once(add, async () => {
      added(await write("POST /api/guests/names", sent(), { seconds: 60, late: added }));
    });

  /** @param {Line} line */
  function changed({ key, ticked }) {
    ticks.set(key, ticked);
    count();
  }

  const draw = (/** @type {Line} */ line) => item(line, hasTeams, changed);
  const guests = lines.filter((line) => !line.reason);
  const others = lines.filter((line) => line.reason);
  if (guests.length) whole.append(list(guests, draw));
  if (others.length) {
    const title = _("Left out: {count}. Tick any who are guests.", {
      count: number(others.length),
    });
    whole.append(make("p", "quiet", title), list(others, draw));
  }
  whole.append(summary, badges.label, add);
  count();
  return whole;
}

/** @param {Line[]} lines */
function tickedOf(lines) {
  const ticked = lines.filter((line) => line.ticked);
  return { names: ticked.map(({ name }) => name), teams: ticked.map(({ team }) => team) };
}

/** @param {{added: number, already_here: number, teams: number, moved: number}} counts */
function summarise({ added, already_here, teams, moved }) {
  const sentences = [
    ngettext("{count} new, {old} already here.", "{count} new, {old} already here.", added, {
      old: number(already_here),
    }),
  ];
  if (teams)
    sentences.push(ngettext("The list has {count} team.", "The list has {count} teams.", teams));
  if (moved)
    sentences.push(ngettext("{count} player changes team.", "{count} players change team.", moved));
  return sentences.join(" ");
}

/**
 * @param {Line} line
 * @param {boolean} hasTeams
 */
function showRemark({ remark, reason, row, here, ticked, team }, hasTeams) {
  const why =
    here && ticked ? _("already here") : reason && _("Row {row}: {reason}", { row, reason });
  const joins =
    ticked &&
    (team ? make("bdi", "team", team) : hasTeams && !here && _("joins the smallest team"));
  remark?.replaceChildren(joins || "", joins && why ? " · " : "", why);
}

/**
 * Drawn a page at a time as it is scrolled, so that thousands are as quick as twenty.
 * @param {Line[]} lines
 * @param {(line: Line) => HTMLElement} draw
 */
function list(lines, draw) {
  const shown = make("ul", "scrolls");
  const drawMore = () => {
    const from = shown.childElementCount;
    shown.append(...lines.slice(from, from + PAGE).map(draw));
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
 * @param {boolean} hasTeams
 * @param {(line: Line) => void} changed
 */
function item(line, hasTeams, changed) {
  line.remark = make("small", "quiet");
  showRemark(line, hasTeams);
  const { box, label } = tick(line.ticked, make("bdi", "", line.name), line.remark);
  label.dataset.means = `${line.row} ${line.name}`;
  box.disabled = !line.usable;
  box.onchange = () => {
    line.ticked = box.checked;
    changed(line);
  };
  return make("li", "", label);
}
