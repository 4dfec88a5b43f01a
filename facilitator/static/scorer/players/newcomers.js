// Walk-ups who are still in the outbox. Until the laptop says who one is, they go by the negative
// of their badge number. No player has that, so their words cannot land on anybody else.

import { samePlace } from "../sending/changes.js";
import * as outbox from "../sending/outbox.js";

/** @typedef {import("../sending/changes.js").SeenPlace} SeenPlace */
/** @typedef {{number: number, name: string}} Known */

/** @type {{walkUp: outbox.WalkUp, known: Known}[]} latest first, for a word in hand or an undo */
let landed = [];

/** @param {number} number a player's, or a newcomer's stand-in */
export const badge = (number) => Math.abs(number);

/** @param {outbox.WalkUp} walkUp */
export const standIn = ({ number }) => -number;

/** @param {SeenPlace} place */
export const isNewcomers = ({ player }) => player < 0;

/**
 * @param {SeenPlace} place
 * @param {outbox.WalkUp} walkUp
 */
export const belongsTo = ({ player, name }, walkUp) =>
  player === standIn(walkUp) && name === walkUp.name;

/** @param {string} event */
export const awaited = (event) =>
  outbox
    .items()
    .flatMap(({ walkUp, ...item }) =>
      item.event === event && walkUp && !walkUp.undone ? walkUp : [],
    );

/**
 * @param {string} event
 * @param {outbox.WalkUp} walkUp
 */
export function add(event, walkUp) {
  landed = landed.filter((earlier) => earlier.walkUp.number !== walkUp.number);
  return outbox.add({ event, changes: [], walkUp });
}

/**
 * @template {SeenPlace} T
 * @param {T} place
 * @returns {T} under the player's real number, if that is known by now
 */
export function resolved(place) {
  const known = landed.find(({ walkUp }) => belongsTo(place, walkUp))?.known;
  return known ? { ...place, player: known.number, name: known.name } : place;
}

/**
 * @param {string} event
 * @param {outbox.WalkUp} walkUp
 */
export const commandsFor = (event, walkUp) =>
  outbox
    .items()
    .filter((item) => item.event === event && item.changes.some((one) => belongsTo(one, walkUp)));

/**
 * Hands a walk-up's words to the player whom they turned out to be.
 * @param {outbox.Item} item
 * @param {outbox.WalkUp} walkUp
 * @param {Known} known
 */
export function land(item, walkUp, known) {
  landed.unshift({ walkUp, known });
  for (const theirs of commandsFor(item.event, walkUp)) {
    const refusal = theirs.refusal?.code === "unknown_player" ? undefined : theirs.refusal;
    outbox.keep({ ...theirs, changes: theirs.changes.map(resolved), refusal });
  }
  outbox.discard(item); // last, so that a page closed halfway does it all again
}

/**
 * All but the words that wait, for their walk-up or otherwise, and later changes to their places.
 * @param {string} event
 * @param {(place: SeenPlace) => boolean} mustWait
 */
export function sendable(event, mustWait) {
  const walkUps = awaited(event);
  /** @type {SeenPlace[]} */
  const blocked = [];
  /** @param {SeenPlace} place */
  const waits = (place) =>
    mustWait(place) ||
    walkUps.some((walkUp) => belongsTo(place, walkUp)) ||
    blocked.some((other) => samePlace(place, other));
  return outbox.waiting(event).filter(({ changes }) => {
    if (!changes.some(waits)) return true;
    blocked.push(...changes);
    return false;
  });
}
