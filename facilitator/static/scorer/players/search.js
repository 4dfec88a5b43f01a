// Finds players by number or name, as `angrygrams/names.py` does. A test holds the two together.

import { rules } from "../rules.js";
import { badge } from "./newcomers.js";

/** @typedef {import("../sheet.js").Player} Player */

/** @param {string} text */
const fold = (text) =>
  [...text.normalize("NFKD")]
    .map((char) => char.toUpperCase().toLowerCase())
    .map((char) => rules.folding.letters[char] ?? char)
    .join("")
    .replace(/[\u0300-\u036f]/g, "");

/**
 * In capitals, with accents folded except on the event's own letters, as in `text.py`.
 * @param {string} text
 */
export const spelled = (text) =>
  [...text.normalize("NFC")]
    .map((char) => (rules.alphabet.includes(char.toUpperCase()) ? char : fold(char)).toUpperCase())
    .join("");

/** @param {string} name */
function key(name) {
  const plain = [...name].map((char) => rules.folding.punctuation[char] ?? char).join("");
  return fold(plain).trim().replace(/\s+/g, " ") || name;
}

/** @type {Map<string, string[]>} so that a long list is not folded again for each letter typed */
const spelt = new Map();

/**
 * Björn is "bjorn" or "bjoern".
 * @param {string} name
 */
function spellings(name) {
  const known = spelt.get(name);
  if (known) return known;
  const letters = [...name.normalize("NFC").toLowerCase()];
  const writtenOut = letters.map((char) => rules.folding.writtenOut[char] ?? char).join("");
  const keys = [...new Set([key(name), key(writtenOut)])];
  spelt.set(name, keys);
  return keys;
}

/**
 * @param {string} wanted
 * @param {string} known
 */
function closeness(wanted, known) {
  if (wanted === known) return 3;
  if (wanted.split(" ").every((word) => ` ${known}`.includes(` ${word}`))) return 2;
  return Number(known.replaceAll(" ", "").includes(wanted.replaceAll(" ", "")));
}

/** @param {string} typed */
export const asNumber = (typed) => (/^\d+$/.test(typed.trim()) ? Number(typed) : null);

/**
 * @param {string} typed
 * @param {Player[]} players
 * @returns {{shown: Player[], best: Player[]}} the start of a number is never a best match
 */
export function find(typed, players) {
  const number = asNumber(typed);
  if (number !== null) {
    const best = players.filter((player) => player.numbers.includes(number));
    const starts = (/** @type {Player} */ player) =>
      `${badge(player.number)}`.startsWith(`${number}`);
    return { shown: players.filter((player) => best.includes(player) || starts(player)), best };
  }
  const wanted = spellings(typed.trim());
  const levels = (/** @type {string} */ known) => wanted.map((one) => closeness(one, known));
  const matches = players
    .map((player) => ({
      player,
      level: Math.max(...player.names.flatMap(spellings).flatMap(levels)),
    }))
    .filter(({ level }) => level);
  const top = matches.reduce((most, { level }) => Math.max(most, level), 0);
  return {
    shown: matches.map(({ player }) => player),
    best: matches.filter(({ level }) => level === top).map(({ player }) => player),
  };
}
