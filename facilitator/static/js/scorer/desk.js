// The entry in hand: pick a player, type the word, press its score.

import { send } from "../api.js";
import { _ } from "../wording.js";
import { samePlace, sameWord } from "./changes.js";
import { isOwn, redraw, submit } from "./commands.js";
import { say } from "./echo.js";
import { vet } from "./masked.js";
import { resolved } from "./newcomers.js";
import { priced, who } from "./phrases.js";
import { search } from "./roster.js";
import * as rounds from "./rounds.js";
import { rules, worth } from "./rules.js";
import * as sheet from "./sheet.js";

const MOST_TYPED = 30;

/**
 * @typedef {object} Draft it keeps the event, round and theme in which it was begun
 * @property {string} event
 * @property {import("./changes.js").SeenPlace} place
 * @property {string} word
 * @property {import("./changes.js").Word | null} was the player's word, as shown when picked
 * @property {boolean} seen false until their round has been fetched
 * @property {boolean} typed false while the word is one that was filled in
 * @property {string} [warning] about the last key
 * @property {string} [note] about the player
 */

/** @type {Draft | null} */
export let draft = null;

export const hasTyped = () => Boolean(draft?.typed && draft.word);

/**
 * @param {number} number
 * @param {{name: string, note: string}} [added] a player whom the sheet does not show yet
 */
export function pick(number, added) {
  // Nothing hangs on the answer, since a word wakes them too.
  if (sheet.player(number)?.resting)
    send(`POST /api/players/${number}/wake`, { event: sheet.event });
  const round = rounds.chosen();
  if (!round) {
    if (!added)
      say(_("No round has started."), _("Words can be scored once the host reveals the theme."));
    return cancel();
  }
  const place = { ...sheet.place(round, number), ...(added && { name: added.name }) };
  const note = added?.note;
  const forAnother = hasTyped() ? draft?.word : "";
  draft = { event: sheet.event, place, word: "", was: null, seen: false, typed: false, note };
  fillIn();
  draft.word ||= forAnother ?? ""; // typed on the wrong row
  search.value = "";
  redraw();
}

/** The player in hand may be a walk-up who has just landed. */
export function followWalkUp() {
  if (draft) draft.place = resolved(draft.place);
}

/** Shows the player's word, or the one that their phone has offered. */
export function fillIn() {
  if (!draft || draft.seen || draft.typed) return;
  draft.seen = sheet.knows(draft.place.round);
  draft.was = sheet.at(draft.place);
  draft.word = draft.was?.word ?? (sheet.offerAt(draft.place) || draft.word);
}

/** @param {number} round the player in hand comes along, with any letters typed for them */
export function chooseRound(round) {
  rounds.choose(round);
  if (!draft) return redraw();
  const { word, typed, place } = draft;
  pick(place.player);
  if (draft && typed) Object.assign(draft, { word, typed, was: null });
  redraw();
}

/** @param {string} keys capital letters, a digit while searching, or Backspace */
export function type(keys) {
  const rubbing = keys === "Backspace";
  if (!draft) search.value = rubbing ? search.value.slice(0, -1) : search.value + keys;
  else if (rubbing || [...keys].every((letter) => rules.alphabet.includes(letter))) {
    // The first letter replaces a filled-in word; rubbing out edits it.
    const word = rubbing ? draft.word.slice(0, -1) : (draft.typed ? draft.word : "") + keys;
    Object.assign(draft, { word: word.slice(0, MOST_TYPED), typed: true, warning: "" });
  } else draft.warning = _("A word has only letters. Esc picks another player.");
  redraw();
}

export function forgetTyping() {
  if (!draft) return cancel();
  Object.assign(draft, { word: "", typed: false, seen: false, warning: "" });
  fillIn();
  redraw();
}

/** @param {{themed?: boolean, parked?: boolean}} verdict what is left out stays as it was */
export function score(verdict) {
  if (!draft || !worth(draft.word, draft.place.round)) return;
  const entry = { ...draft };
  const now = { themed: false, parked: false, ...entry.was, ...verdict, word: entry.word };
  vet(now, entry.was, { count: () => enter(entry, now), refuse: cancel });
}

/**
 * @param {Draft} entry
 * @param {import("./changes.js").Word} now
 */
function enter({ event, place, was, typed }, now) {
  cancel();
  rounds.noteScoring();
  if (event === sheet.event && sameWord(sheet.at(place), now)) {
    const detail = _("{player} has {word} in round {round}. Nothing changed.", {
      player: who(place),
      word: priced(now, place.round),
      round: place.round,
    });
    return say(_("Already scored."), detail, "waiting");
  }
  // Typing over a word from elsewhere goes as a new word, so the scorer is asked which stands.
  submit(event, [{ ...place, was: typed && !isOwn(place) ? null : was, now }]);
}

/** @param {import("./changes.js").SeenPlace} to */
export function move(to) {
  if (!draft?.was || samePlace(draft.place, to)) return;
  const { event, place, was } = draft;
  const now = worth(draft.word, to.round) ? { ...was, word: draft.word } : was;
  function count() {
    cancel();
    submit(event, [
      { ...to, was: null, now },
      { ...place, was, now: null },
    ]);
  }
  vet(now, was, { count, refuse: cancel });
}

export function voidWord() {
  if (!draft?.was) return;
  const { event, place, was } = draft;
  cancel();
  submit(event, [{ ...place, was, now: null }]);
}

export function cancel() {
  draft = null;
  search.value = "";
  redraw();
}
