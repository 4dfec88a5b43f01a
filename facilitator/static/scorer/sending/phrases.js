// Says what a command does, in the words of the game.

import { _, ngettext } from "../../shared/wording.js";
import { holder, numberNow } from "../players/merges.js";
import { badge } from "../players/newcomers.js";
import { ON_THEME, pointsFor } from "../rules.js";
import * as sheet from "../sheet.js";

/** @typedef {import("./changes.js").Change} Change */
/** @typedef {import("./changes.js").Word} Word */

/** @param {{name?: string, player: number, player_id?: number}} place */
export function who(place) {
  const number = badge(holder(place));
  const name = numberNow(place) ? sheet.player(number)?.name : place.name;
  return name ? _("{name} (no. {number})", { name, number }) : _("No. {number}", { number });
}

/** @param {number} [points] */
export const inPoints = (points = 0) => ngettext("{count} point", "{count} points", points);

/**
 * @param {Word} played
 * @param {number} round
 */
export const priced = (played, round) =>
  `${played.word} (${played.parked ? _("undecided") : pointsFor(played, round)})`;

/** @param {number} round an ordinary one has no label */
export const roundLabel = (round) =>
  [_("Practice round"), "", _("Double points"), _("Triple points")][sheet.multiplier(round)];

/**
 * The change that a message leads with: where a word goes, or else where one leaves.
 * @param {Change[]} changes
 */
export const mainOf = (changes) => changes.find(({ now }) => now) ?? changes[0];

/** @param {Change} change */
function outcome(change) {
  const { round, was, now } = change;
  const about = { player: who(change), word: (now ?? was)?.word };
  if (!now) return _("{player}: {word}, taken back.", about);
  if (now.parked) return _("{player}: {word}, for the host to decide.", about);
  const points = inPoints(pointsFor(now, round)) + (now.themed ? ` (${ON_THEME})` : "");
  return _("{player}: {word}, {points}.", { ...about, points });
}

/** @param {Change[]} changes */
export function headline(changes) {
  const { round } = mainOf(changes);
  const when = round === sheet.rounds.length ? "" : `${_("Round {round}", { round })} · `;
  return when + outcome(mainOf(changes));
}

/**
 * @param {Change} other
 * @param {boolean} elsewhere in another round than the main change
 * @param {boolean} undoing
 */
function sideEffect(other, elsewhere, undoing) {
  const about = { player: who(other), word: other.now?.word, round: other.round };
  if (other.now) {
    return elsewhere
      ? _("{player} has {word} again in round {round}.", about)
      : _("{player} has {word} again.", about);
  }
  if (undoing) {
    return elsewhere
      ? _("Moved back from {player} in round {round}.", about)
      : _("Moved back from {player}.", about);
  }
  return elsewhere
    ? _("Moved from {player} in round {round}.", about)
    : _("Moved from {player}.", about);
}

/**
 * What else happens: where the word came from, and what it replaces.
 * @param {Change[]} changes
 * @param {boolean} undoing
 */
export function sideEffects(changes, undoing) {
  const main = mainOf(changes);
  const notes = changes
    .filter((change) => change !== main)
    .map((other) => sideEffect(other, other.round !== main.round, undoing));
  if (main.was && main.now) {
    const word = priced(main.was, main.round);
    notes.push(undoing ? _("No longer {word}.", { word }) : _("Was {word}.", { word }));
  }
  return notes.join(" ");
}

/** @param {import("./outbox.js").Item} item */
export function summary({ changes, walkUp }) {
  if (walkUp) {
    const player = who({ name: walkUp.name, player: walkUp.number });
    return walkUp.undone ? _("removing {player}", { player }) : _("adding {player}", { player });
  }
  const main = mainOf(changes);
  const about = { word: (main.now ?? main.was)?.word, player: who(main), round: main.round };
  if (!main.now) return _("voiding {word} for {player}, round {round}", about);
  if (changes.length > 1) return _("moving {word} to {player}, round {round}", about);
  return _("{word} for {player}, round {round}", about);
}

/**
 * What a place holds that a change did not expect.
 * @param {Change} change
 * @param {Change} main
 */
export function obstacle(change, main) {
  const { round } = change;
  const there = sheet.at(change);
  const about = { player: who(change), word: there && priced(there, round), round };
  if (change === main && there) return _("They already have {word}.", about);
  if (round === main.round) {
    return there ? _("{player} already has {word}.", about) : _("{player} has no word now.", about);
  }
  return there
    ? _("{player} already has {word} in round {round}.", about)
    : _("{player} has no word now in round {round}.", about);
}

/** @param {{name: string, number: number}} player */
export const numbered = ({ name, number }) => _("{name} is number {number}.", { name, number });
