// The hand as the laptop last told it, and the calls that change it.

import { send } from "../../shared/api.js";
import { readClock } from "../../shared/clock.js";
import { facts } from "../../shared/live.js";
import { write } from "../../shared/writes.js";

/**
 * @typedef {object} Player
 * @property {number} number
 * @property {string} name
 * @property {import("../../shared/face.js").Face} face
 * @property {string[]} letters
 *
 * @typedef {object} Fight
 * @property {number} id
 * @property {"challenger" | "defender"} role
 * @property {Player} rival
 * @property {string} want
 * @property {string} give
 * @property {"throw" | "swap" | "over"} stage
 * @property {number} bout
 * @property {string | null} thrown
 * @property {{mine: string, theirs: string} | null} shown
 * @property {boolean | null} won
 * @property {{got: string, gave: string} | null} swap
 * @property {number} seconds_left
 * @property {number | null} seconds_ago
 *
 * @typedef {object} Hand
 * @property {string | null} code
 * @property {string} status
 * @property {Fight | null} fight
 * @property {Fight | null} [last_fight]
 * @property {boolean} [paused]
 * @property {{word: string, themed: boolean, points: number | null} | null} [sent]
 * @property {{word: string, reason: string} | null} [refused]
 * @property {number} [wait]
 * @property {number} version
 */

/** @type {Player & Hand} */
export let hand = JSON.parse(facts().hand ?? "");
let heardAt = performance.now();

export const secondsSinceNews = () => (performance.now() - heardAt) / 1000;
export const isFree = () => ["ready", "active"].includes(hand.status);
export const redraw = () => void document.dispatchEvent(new Event("redraw"));

/** By the phone's own clock, so that a round starts at once for the whole room. */
export function canFight() {
  const { running, seconds, countdown } = readClock();
  return isFree() && running && seconds > 0 && !countdown;
}

/**
 * Answers can overtake each other, so an older hand counts only if it was asked for since.
 * @param {Player & Hand} told
 * @param {number} [askedAt]
 */
export function hear(told, askedAt = 0) {
  if (told.version < hand.version && askedAt <= heardAt) return;
  [hand, heardAt] = [told, performance.now()];
  redraw();
}

/**
 * @param {string} path
 * @param {Record<string, string>} [asked]
 */
export const look = (path, asked) =>
  send(`GET ${path}?${new URLSearchParams({ event: facts().event ?? "", ...asked })}`);

export async function askAgain() {
  const askedAt = performance.now();
  const { ok, data } = await look("/api/hand");
  if (ok) hear(data, askedAt);
}

/**
 * @param {string} path
 * @param {object} fields
 * @returns {Promise<string>} why it failed, or nothing
 */
export async function move(path, fields) {
  const body = { event: facts().event, ...fields };
  const { ok, data } = await write(`POST ${path}`, body, { quiet: true, seconds: 4 });
  if (data.version) hear(data);
  else askAgain();
  return ok ? "" : data.error.message;
}

/**
 * What a reload must not lose. With storage blocked, it lasts as long as the page.
 * @param {string} name
 * @param {string} [value] to keep
 */
export function kept(name, value) {
  const key = `angrygrams.${name}.${facts().event}`;
  try {
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}
