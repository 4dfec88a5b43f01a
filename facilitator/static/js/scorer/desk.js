// The entry in hand: pick a player, type the word, press its score.

import { all, byId, find } from "../dom.js";
import { facts } from "../live.js";
import { advise } from "./advice.js";
import { deliver } from "./delivery.js";
import { echo, follow, say } from "./echo.js";
import * as outbox from "./outbox.js";
import { drawRoster, nameOn, pending, search } from "./roster.js";
import { drawTray } from "./tray.js";

/**
 * The entry being typed. It keeps the event and the round in which it was begun.
 * @type {Pick<outbox.Item, "entry" | "name" | "target" | "after" | "was"> | null}
 */
export let draft = null;

/** @type {number | null} set while the scorer works in a round other than the latest */
export let otherRound = null;

export const round = () => otherRound ?? Number(facts().latest);

const flush = deliver((item, outcome) => {
  echo(item, outcome);
  if (!outcome.delay) document.dispatchEvent(new Event("written"));
  draw();
});

/** @returns {HTMLElement | undefined} the player whom Enter would pick */
export function draw() {
  const word = draft?.entry.word ?? "";
  const ready = word.length >= 2;
  const changing = Boolean(draft?.was);
  drawTray({ changed, enterAgain });
  const picker = find("#round", HTMLSelectElement);
  // Setting it needlessly would close its list under a finger.
  if (picker.value !== String(round())) picker.value = String(round());
  document.body.classList.toggle("drafting", Boolean(draft));
  document.body.classList.toggle("other-round", otherRound !== null);
  byId("who").textContent = draft?.name ?? "Tap a player";
  byId("who-note").textContent = draft
    ? `${changing ? "Changing the word in round" : "Round"} ${draft.entry.round}`
    : "or type a number or name";
  for (const [place, tile] of all("#word .tile").entries()) tile.textContent = word[place] ?? "";
  byId("plain").textContent = ready ? `${word.length} points` : "Points";
  byId("themed").textContent = ready ? `On theme ×2: ${word.length * 2}` : "On theme ×2";
  for (const id of ["plain", "themed", "park"]) byId(id).toggleAttribute("disabled", !ready);
  byId("cancel").toggleAttribute("disabled", !draft);
  byId("park").hidden = changing;
  byId("open-more").hidden = !changing;
  advise(word, draft?.entry.round ?? 0);
  return drawRoster(round(), draft?.entry.player);
}

export function changed() {
  draw();
  flush();
}

/** @param {outbox.Item} item */
function enterAgain({ entry, name }) {
  draft = { entry: { ...entry, round: round() }, name };
}

/** @param {number | null} number null for the latest */
export function chooseRound(number) {
  otherRound = number === Number(facts().latest) ? null : number;
  if (number && draft && !draft.was) draft.entry.round = number;
  document.dispatchEvent(new Event("written"));
  draw();
}

/**
 * @param {number} player
 * @param {string} name
 * @param {DOMStringMap} [onTile] what the laptop knows of their word
 */
export function pick(player, name, onTile = {}) {
  if (!round()) {
    say("No round has started.", "Words can be scored once the host reveals the theme.");
    return cancel();
  }
  const known = Number(facts().chosen) === round() ? onTile : {};
  const after = pending(round()).get(player);
  const entry = {
    event: facts().event ?? "",
    round: round(),
    player,
    word: known.word ?? "",
    themed: "themed" in known,
    parked: "parked" in known,
  };
  if (after?.kind === "void") draft = { entry: { ...entry, word: "" }, name, after };
  else if (after) draft = { entry: { ...after.entry }, name, after, was: after.entry };
  else if (known.entry) {
    const target = { id: Number(known.entry), revision: Number(known.revision) };
    draft = { entry: { ...entry }, name, target, was: entry };
  } else draft = { entry, name };
  search.value = "";
  draw();
  byId("word").focus();
}

/** @param {HTMLElement} tile */
export const pickTile = (tile) => pick(Number(tile.dataset.number), nameOn(tile), tile.dataset);

/** @param {string} key a capital letter, a digit while searching, or Backspace */
export function type(key) {
  if (!draft) search.value = key === "Backspace" ? search.value.slice(0, -1) : search.value + key;
  else if (key === "Backspace") draft.entry.word = draft.entry.word.slice(0, -1);
  else if (draft.entry.word.length < 7) draft.entry.word += key;
  else say("Seven letters is the most.", "A player has only seven cards.", "bad");
  draw();
}

/**
 * @param {Partial<outbox.Word>} verdict
 * @param {string} [name] if it moves to another player
 */
export function submit(verdict, name) {
  if (!draft || draft.entry.word.length < 2) return;
  const entry = { ...draft.entry, ...verdict };
  finish({ ...draft, kind: draft.was ? "edit" : "score", entry, name: name ?? draft.name });
}

export function voidDraft() {
  if (draft?.was) finish({ ...draft, kind: "void", entry: draft.was });
}

/** @param {Omit<outbox.Item, "key" | "order">} item */
function finish(item) {
  follow(outbox.add(item));
  cancel();
  flush();
}

export function cancel() {
  draft = null;
  search.value = "";
  draw();
}
