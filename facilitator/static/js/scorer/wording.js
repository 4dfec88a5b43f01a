// Says what a command does, in the words of the game.

import { badge } from "./newcomers.js";
import { ON_THEME, pointsFor } from "./rules.js";
import * as sheet from "./sheet.js";

/** @typedef {import("./changes.js").Change} Change */
/** @typedef {import("./changes.js").Word} Word */

/** @param {{name?: string, player: number}} place */
export const who = ({ name, player }) =>
  name ? `${name} (no. ${badge(player)})` : `No. ${badge(player)}`;

/**
 * @param {Word} played
 * @param {number} round
 */
export const priced = (played, round) =>
  `${played.word} (${played.parked ? "parked" : pointsFor(played, round)})`;

/**
 * @param {Word} played
 * @param {number} round
 */
function fate(played, round) {
  if (played.parked) return "parked for the host";
  return `${pointsFor(played, round)} points${played.themed ? ` (${ON_THEME})` : ""}`;
}

/** @param {number} round an ordinary one has no label */
export const roundLabel = (round) =>
  ["Practice round", "", "Double points", "Triple points"][sheet.multiplier(round)];

/**
 * The change that a message leads with: where a word goes, or else where one leaves.
 * @param {Change[]} changes
 */
export const mainOf = (changes) => changes.find(({ now }) => now) ?? changes[0];

/** @param {Change[]} changes */
export function headline(changes) {
  const { round, was, now } = mainOf(changes);
  const when = round === sheet.rounds.length ? "" : `Round ${round} · `;
  const what = now ? `${now.word}, ${fate(now, round)}` : `${was?.word}, taken back`;
  return `${when}${who(mainOf(changes))}: ${what}.`;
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
    .map((other) => {
      const when = other.round === main.round ? "" : ` in round ${other.round}`;
      if (other.now) return `${who(other)} has ${other.now.word} again${when}.`;
      return `Moved ${undoing ? "back " : ""}from ${who(other)}${when}.`;
    });
  if (main.was && main.now)
    notes.push(`${undoing ? "No longer" : "Was"} ${priced(main.was, main.round)}.`);
  return notes.join(" ");
}

/** @param {import("./outbox.js").Item} item */
export function summary({ changes, walkUp }) {
  if (walkUp) {
    const { name, number, undone } = walkUp;
    return `${undone ? "removing" : "adding"} ${who({ name, player: number })}`;
  }
  const main = mainOf(changes);
  const verb = !main.now ? "voiding " : changes.length > 1 ? "moving " : "";
  const word = (main.now ?? main.was)?.word;
  return `${verb}${word} ${changes.length > 1 ? "to" : "for"} ${who(main)}, round ${main.round}`;
}
