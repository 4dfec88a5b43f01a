// A change to one place on the sheet says what the place held and what it is to hold.
// A list of them is one command, and swapping each pair is its inverse.

import { holder } from "../players/merges.js";

/** @typedef {{word: string, themed: boolean, parked: boolean}} Word */
/** @typedef {{round: number, player: number, player_id?: number}} Place */

/**
 * @typedef {Place & {name?: string, theme?: string}} SeenPlace with the player's name and the
 *   round's theme as this tablet showed them, so that the laptop can tell if either has changed
 */

/** @typedef {SeenPlace & {was: Word | null, now: Word | null, typed?: boolean}} Change */

/**
 * @param {Word | null | undefined} a
 * @param {Word | null | undefined} b
 */
export const sameWord = (a, b) =>
  a?.word === b?.word && a?.themed === b?.themed && a?.parked === b?.parked;

/**
 * @param {Place} a
 * @param {Place} b
 */
export const samePlace = (a, b) => a.round === b.round && holder(a) === holder(b);

/**
 * @param {Change[]} changes
 * @returns {Change[]}
 */
export const inverse = (changes) =>
  changes.map((change) => ({ ...change, was: change.now, now: change.was })).reverse();

/**
 * One command with the effect of two.
 * @param {Change[]} first
 * @param {Change[]} second
 * @returns {Change[]}
 */
export function combined(first, second) {
  const carried = second.map((later) => {
    const earlier = first.find((change) => samePlace(change, later));
    return earlier ? { ...later, was: earlier.was } : later;
  });
  const untouched = first.filter((change) => !second.some((later) => samePlace(change, later)));
  return [...carried, ...untouched].filter(({ was, now }) => !sameWord(was, now));
}
