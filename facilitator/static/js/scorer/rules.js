// The laptop's rules, which come with the page as data.

import { byId } from "../dom.js";

/**
 * @type {{
 *   points: {
 *     onTheme: number, shortest: number, longest: number,
 *     byLength: Record<number, {plain: number, themed: number} | undefined>,
 *   },
 *   folding: {punctuation: Record<string, string>, letters: Record<string, string>},
 * }}
 */
export const rules = JSON.parse(byId("rules").textContent ?? "");

export const ON_THEME = `×${rules.points.onTheme}`;

/**
 * @param {string} word
 * @returns {{plain: number, themed: number} | undefined} nothing if it cannot be played
 */
export const worth = (word) => rules.points.byLength[word.length];

/** @param {{word: string, themed: boolean}} played */
export const pointsFor = ({ word, themed }) => worth(word)?.[themed ? "themed" : "plain"];
