// The entry in hand: pick a player, type the word, press its score.

import { send } from "../shared/api.js";
import { toast } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { vet } from "./masked.js";
import { current, holder } from "./players/merges.js";
import { resolved } from "./players/newcomers.js";
import { search } from "./players/roster.js";
import { asNumber } from "./players/search.js";
import * as rounds from "./rounds.js";
import { rules, worth } from "./rules.js";
import { samePlace, sameWord } from "./sending/changes.js";
import { isOwn, redraw, submit } from "./sending/commands.js";
import { say } from "./sending/echo.js";
import { priced, who } from "./sending/phrases.js";
import * as sheet from "./sheet.js";

const MOST_TYPED = 30;
const UNREMARKED = { carried: undefined, ended: false, warning: "" };

/**
 * @typedef {object} Entry
 * @property {string} event
 * @property {import("./sending/changes.js").SeenPlace} place
 * @property {string} word
 * @property {import("./sending/changes.js").Word | null} was the player's word, as shown when picked
 */

/**
 * @typedef {object} Typing
 * @property {boolean} seen false until their round has been fetched
 * @property {boolean} typed false while the word is one that was filled in
 * @property {string} [carried] letters that were typed on the wrong row
 * @property {boolean} [ended] by an Enter that could not score it
 * @property {string} [warning] about the last key
 * @property {string} [note] about the player
 */

/** @typedef {Entry & Typing} Draft once it has letters, it keeps their event, round and theme */

/** @type {Draft | null} */
export let draft = null;

export const hasTyped = () => Boolean(draft?.typed && draft.word);

/** Whether the pad has a phone's word, which nobody has scored or typed over. */
export const hasOffer = () =>
  Boolean(draft?.word && !draft.typed && !draft.was && draft.word !== draft.carried);

/** Where the next word will go, which is what the top bar shows. */
export const round = () => (draft?.event === sheet.event ? draft.place.round : rounds.chosen());

/**
 * @param {number} number
 * @param {{name: string, note: string}} [added] a player whom the sheet does not show yet
 */
export function pick(number, added) {
  // Nothing hangs on the answer, since a word wakes them too.
  if (sheet.player(number)?.resting)
    send(`POST /api/players/${number}/wake`, { event: sheet.event });
  const carried = hasTyped() ? draft?.word : draft?.carried;
  const into = carried ? round() : rounds.chosen();
  if (!into) {
    if (!added)
      say(_("No round has started."), _("Words can be scored once the host reveals the theme."));
    return cancel();
  }
  if (draft && holder(draft.place) !== number) tellIfUnscored();
  const asked = asNumber(search.value);
  const given = asked && current(asked) === number ? asked : number;
  const place = { ...sheet.place(into, given), ...(added && { name: added.name }) };
  const blank = { word: "", was: null, seen: false, typed: false };
  draft = { event: sheet.event, place, ...blank, carried, note: added?.note };
  fillIn(draft);
  search.value = "";
  redraw();
}

/** Nobody should think that a word was scored because it has left the pad. */
function tellIfUnscored() {
  if (!draft?.word || draft.word === draft.was?.word || sheet.at(draft.place)?.word === draft.word)
    return;
  const about = { word: draft.word, player: who(draft.place) };
  toast(_("{word} was not scored for {player}.", about), "bad");
}

/** Brings the pick up to date. Only letters that are still to be scored hold it in its round. */
export function keepUp() {
  if (!draft) return;
  draft.place = resolved(draft.place); // a walk-up may have landed
  if (draft.event === sheet.event) draft.place = sheet.followed(draft.place);
  if (hasTyped() || draft.carried) return fillIn(draft);
  const round = rounds.chosen();
  if (draft.event !== sheet.event || !round) {
    draft = null;
    return;
  }
  const hasNewerOffer = sheet.offerAt({ ...draft.place, round });
  if (!hasOffer() || hasNewerOffer || draft.place.round >= round) moveTo(draft, round);
  fillIn(draft);
}

/**
 * @param {Draft} inHand
 * @param {number} round
 */
function moveTo(inHand, round) {
  const { theme } = sheet.place(round, inHand.place.player);
  if (inHand.place.round === round && inHand.place.theme === theme) return;
  const typed = hasTyped();
  const place = { ...inHand.place, round, theme };
  Object.assign(inHand, { place, word: typed ? inHand.word : "", typed, was: null, seen: false });
}

/**
 * Until the scorer types, the pad shows the player's word, or whatever their phone now offers.
 * @param {Draft} inHand
 */
function fillIn(inHand) {
  const { event, place, typed, seen, carried } = inHand;
  if (typed || event !== sheet.event) return;
  const played = sheet.at(place);
  if (!seen || !played) Object.assign(inHand, { seen: sheet.knows(place.round), was: played });
  // If another tablet has scored it meanwhile, the scorer is told when they press.
  else if (!inHand.was) return;
  inHand.word = inHand.was?.word ?? (sheet.offerAt(place) || carried || "");
  if (inHand.word !== carried) inHand.carried = undefined;
}

/** @param {number} round the player in hand comes along, with any letters typed for them */
export function chooseRound(round) {
  rounds.choose(round);
  if (!round) return cancel();
  if (draft) moveTo(draft, round);
  redraw();
}

/**
 * Whether a key begins the next player, and is no part of this word.
 * @param {string} key
 */
export function movesOn(key) {
  if (!draft || key === "Backspace") return !draft;
  return draft.ended || (/\d/.test(key) && !(hasTyped() && worth(draft.word, draft.place.round)));
}

export function moveOn() {
  tellIfUnscored();
  cancel();
}

/** @param {string} keys capital letters, a digit while searching, or Backspace */
export function type(keys) {
  const rubbing = keys === "Backspace";
  if (!draft) search.value = rubbing ? search.value.slice(0, -1) : search.value + keys;
  else if (rubbing || [...keys].every((letter) => rules.alphabet.includes(letter))) {
    // The first letter replaces a filled-in word, so it begins a new one; rubbing out edits it.
    if (!rubbing && !draft.typed && rounds.chosen()) moveTo(draft, rounds.chosen());
    const word = rubbing ? draft.word.slice(0, -1) : (draft.typed ? draft.word : "") + keys;
    Object.assign(draft, { word: word.slice(0, MOST_TYPED), typed: true, ...UNREMARKED });
  } else draft.warning = _("A word has only letters. Esc picks another player.");
  redraw();
}

export function forgetTyping() {
  if (!draft) return cancel();
  Object.assign(draft, { word: "", typed: false, seen: false, ...UNREMARKED });
  redraw();
}

/** @param {{themed?: boolean, parked?: boolean}} verdict what is left out stays as it was */
export function score(verdict) {
  if (!draft?.word) return;
  if (!worth(draft.word, draft.place.round)) {
    const warning = _("Not scored: a word has {least} letters or more.", {
      least: rules.points.shortest,
    });
    Object.assign(draft, { ended: true, warning }); // the pad has its own words for too many
    return redraw();
  }
  const entry = { ...draft };
  const now = { themed: false, parked: false, ...entry.was, ...verdict, word: entry.word };
  vet(now, entry.was, { count: () => enter(entry, now), refuse: cancel });
}

/**
 * @param {Draft} entry
 * @param {import("./sending/changes.js").Word} now
 */
function enter({ event, place, was, typed, carried }, now) {
  cancel();
  rounds.noteScoring(place.round);
  if (event === sheet.event && sameWord(sheet.at(place), now)) {
    const detail = _("{player} has {word} in round {round}. Nothing changed.", {
      player: who(place),
      word: priced(now, place.round),
      round: place.round,
    });
    return say(_("Already scored."), detail, "waiting");
  }
  // Typing over a word from elsewhere goes as a new word, so the scorer is asked which stands.
  const asNew = typed && (!sheet.at(place) || !isOwn(place) || sheet.strayAt(place));
  // A new ruling does not make it a merged number's word.
  const { player, player_id } = was && !typed ? sheet.place(place.round, holder(place)) : place;
  submit(event, [
    { ...place, player, player_id, was: asNew ? null : was, now, typed: typed || Boolean(carried) },
  ]);
}

/**
 * @param {Entry} entry
 * @param {import("./sending/changes.js").SeenPlace} to
 */
export function move({ event, place, word, was }, to) {
  if (!was || samePlace(place, to)) return;
  const now = worth(word, to.round) ? { ...was, word } : was;
  function count() {
    putDown(place);
    submit(event, [
      { ...to, was: null, now },
      { ...place, was, now: null },
    ]);
  }
  vet(now, was, { count, refuse: () => putDown(place) });
}

/** @param {Entry} entry */
export function voidWord({ event, place, was }) {
  putDown(place);
  submit(event, [{ ...place, was, now: null }]);
}

/** @param {import("./sending/changes.js").Place} place a notice's word may not be the one in hand */
function putDown(place) {
  if (draft && samePlace(draft.place, place)) cancel();
}

export function cancel() {
  draft = null;
  search.value = "";
  redraw();
}
