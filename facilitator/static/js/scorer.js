// The scorer's screen: wires taps and keys to the desk.

import "./scorer/dialogs.js";
import { byId, onClick } from "./dom.js";
import { facts, goLive } from "./live.js";
import * as desk from "./scorer/desk.js";
import { say, undo } from "./scorer/echo.js";
import { survivesReload } from "./scorer/outbox.js";
import { fold, search } from "./scorer/roster.js";

goLive({
  hello: { screen: "scorer" },
  query: () => ({ round: String(desk.otherRound ?? "") }),
  around(apply) {
    const { latest } = facts();
    apply();
    // A new round must not find the tablet still set to an old one.
    if (desk.otherRound && latest !== facts().latest) desk.chooseRound(null);
    desk.draw();
  },
});

/** @param {boolean} themed */
const score = (themed) => desk.submit({ themed, parked: false });

onClick(".player", desk.pickTile);
onClick("[data-type]", (key) => {
  desk.type(key.dataset.type ?? "");
  byId("word").focus(); // or Enter would press this key again
});
onClick("#plain", () => score(false));
onClick("#themed", () => score(true));
onClick("#park", () => desk.submit({ parked: true }));
onClick("#cancel", desk.cancel);
onClick("#undo", () => {
  undo();
  desk.changed();
});
onClick("#only-waiting", (button) => {
  button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  desk.draw();
});
search.addEventListener("input", desk.draw);
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    desk.chooseRound(Number(target.value) || null);
  }
});

/** @param {boolean} shifted */
function enter(shifted) {
  const best = desk.draw();
  if (best) desk.pickTile(best);
  else if (search.value) byId("add-player").click();
  else score(shifted);
}

document.addEventListener("keydown", (press) => {
  const { key, target } = press;
  if (document.querySelector("dialog[open]") || press.altKey) return;
  const letter = key === "Backspace" ? key : fold(key).toUpperCase();
  if (press.ctrlKey || press.metaKey) {
    if (key !== "z") return;
    byId("undo").click();
  } else if (key === "Escape") desk.cancel();
  else if (key === "Enter") {
    if (target instanceof Element && target.matches("button:enabled, select")) return;
    enter(press.shiftKey);
  } else if (target === search || !/^([\p{L}\d]|Backspace)$/u.test(key)) return;
  else if (!desk.draft) return search.focus();
  else if (/^([A-Z]|Backspace)$/.test(letter)) {
    desk.type(letter);
    byId("word").focus();
  } else say("A word has only the letters A to Z.", "Press Esc to pick another player.", "bad");
  press.preventDefault();
});

// Without the laptop the page cannot load again, so leaving it would stop the scoring.
addEventListener("beforeunload", (leaving) => {
  if (document.body.classList.contains("offline") || !survivesReload()) leaving.preventDefault();
});

desk.changed();
