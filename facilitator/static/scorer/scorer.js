// The scorer's screen: wires taps and keys to the desk, and draws it after each.

import { byId, onClick } from "../shared/dom.js";
import { fitText } from "../shared/fit.js";
import { movedOn } from "../shared/guard.js";
import { goLive } from "../shared/live.js";
import { _, ngettext } from "../shared/wording.js";
import { compose, isComposing } from "./accents.js";
import * as desk from "./desk.js";
import { isHostControl } from "./hosting.js";
import { drawPad } from "./pad.js";
import { holder } from "./players/merges.js";
import { candidates, drawRoster, search } from "./players/roster.js";
import { spelled } from "./players/search.js";
import * as rounds from "./rounds.js";
import { flush } from "./sending/commands.js";
import * as early from "./sending/early.js";
import { reverse, say } from "./sending/echo.js";
import * as outbox from "./sending/outbox.js";
import * as sheet from "./sheet.js";
import "./staying.js";
import { offerToAdd } from "./players/walk_up.js";
import { drawTray } from "./sending/tray.js";
import { drawTotals } from "./totals.js";

let reported = "";

function draw() {
  sheet.seatWalkUps();
  desk.keepUp();
  const { draft } = desk;
  rounds.drawRound(desk.round());
  drawTray();
  drawPad(draft);
  drawRoster(desk.round(), draft ? holder(draft.place) : undefined);
  drawTotals();
  fitText();
  if (early.report().held !== reported) refresh();
}

const { refresh } = goLive({
  hello: { screen: "scorer" },
  query() {
    const report = early.report();
    reported = report.held;
    // A game on phones has another page, which would not send the words that wait here.
    return outbox.items().length ? { ...report, sheet: "" } : report;
  },
  around(apply) {
    const [event, started] = [sheet.event, sheet.rounds.length];
    apply();
    sheet.read();
    if (event !== sheet.event) say("", _("Each word is confirmed here."));
    rounds.keepUp();
    if (started !== sheet.rounds.length) flush();
    draw();
  },
  connected: flush,
  linkChanged: draw,
});

/** With the focus left on a button, Enter would press that again. */
const focusWord = () => desk.draft && byId("word").focus();

/** @param {boolean} themed */
const score = (themed) => desk.score({ themed, parked: false });

/** @param {number} number */
function pick(number) {
  desk.pick(number);
  focusWord();
}

onClick(".player", (tile) => pick(Number(tile.dataset.number)));
onClick("[data-type]", (key) => {
  desk.type(key.dataset.type ?? "");
  byId("word").focus();
});
onClick("#pick", () => search.value.trim() && enter(false));
onClick("#plain", () => score(false));
onClick("#themed", () => score(true));
onClick("#park", () => desk.score({ parked: true }));
onClick("#cancel", desk.cancel);
onClick("#undo", () => {
  reverse();
  focusWord();
});
onClick("#only-waiting", (button) => {
  button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  draw();
});
search.addEventListener("input", draw);
document.addEventListener("redraw", draw);
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  desk.chooseRound(Number(target.value));
  focusWord();
});

/** @param {boolean} shifted */
function enter(shifted) {
  const found = candidates(desk.round());
  if (!search.value.trim()) score(shifted);
  else if (found.length === 1) {
    pick(found[0].number);
    if (desk.hasOffer()) movedOn(); // there is nothing to type, so a second Enter is meant
  } else if (!found.length) offerToAdd(false);
  else {
    const which = ngettext(
      "{count} player matches. Which number?",
      "{count} players match. Which number?",
      found.length,
    );
    say(_("Nobody was picked."), which, "bad");
    search.select();
  }
}

/** @param {boolean} redo */
function undoKey(redo) {
  // While something is being typed, that is what the key takes back.
  if (!desk.draft && !search.value) reverse(redo ? "Redo" : "Undo");
  else if (!redo) desk.forgetTyping();
}

/** @param {string} typed */
function typeLetters(typed) {
  desk.type(typed === "Backspace" ? typed : spelled(typed));
  focusWord();
}

document.addEventListener("keydown", (press) => {
  const { key, target, shiftKey } = press;
  if (document.querySelector("dialog[open]") || isComposing(press)) return;
  if (key === "Dead" && desk.draft?.ended) desk.moveOn();
  if (key === "Dead") return desk.draft ? compose(typeLetters) : search.focus();
  // Option and AltGr are how some keyboards reach Ñ or ß.
  if (press.altKey && !/^[^\P{L}A-Za-z]$/u.test(key)) return;
  if ((press.ctrlKey || press.metaKey) && !press.altKey) {
    if (!/^[zy]$/i.test(key)) return;
    undoKey(shiftKey || key.toLowerCase() === "y");
  } else if (key === "Escape") desk.cancel();
  else if (key === "Enter") {
    const presses = target instanceof Element && target.matches("button:enabled, select, summary");
    if (presses && !isHostControl(target)) return;
    enter(shiftKey);
  } else if (target === search || !/^([\p{L}\d]|Backspace)$/u.test(key)) return;
  else if (desk.movesOn(key)) {
    if (desk.draft) desk.moveOn();
    return search.focus();
  } else typeLetters(key);
  press.preventDefault();
});

draw();
flush();
