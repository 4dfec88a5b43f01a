// The laptop's rules, which come with the page as data.

import { byId } from "../shared/dom.js";
import { hand, multiplier } from "./sheet.js";

/**
 * @type {{
 *   points: {
 *     onTheme: number, shortest: number,
 *     byMultiplier: Record<number, {plain: number, themed: number} | undefined>[],
 *   },
 *   mostRounds: number,
 *   alphabet: string[],
 *   folding: Record<"punctuation" | "letters" | "writtenOut", Record<string, string>>,
 * }}
 */
export const rules = JSON.parse(byId("rules").textContent ?? "");

export const ON_THEME = `×${rules.points.onTheme}`;

/**
 * @param {string} word
 * @param {number} round
 * @returns {{plain: number, themed: number} | undefined} nothing if it cannot be played
 */
export const worth = (word, round) =>
  word.length > hand(round) ? undefined : rules.points.byMultiplier[multiplier(round)][word.length];

/**
 * @param {{word: string, themed: boolean}} played
 * @param {number} round
 */
export const pointsFor = ({ word, themed }, round) =>
  rules.points.byMultiplier[multiplier(round)][word.length]?.[themed ? "themed" : "plain"];
