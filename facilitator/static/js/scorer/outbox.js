// Entries wait here, in localStorage, until the laptop says that it has stored them.

import { newKey } from "../api.js";

/**
 * @typedef {object} Word
 * @property {string} event
 * @property {number} round
 * @property {number} player
 * @property {string} word
 * @property {boolean} themed
 * @property {boolean} parked
 */

/** @typedef {{id: number, revision: number}} Target an entry that the laptop already has */

/**
 * @typedef {object} Refusal
 * @property {string} code
 * @property {string} message
 * @property {Target & {word: string, points: number}} [existing] the entry in the way
 */

/**
 * @typedef {object} Item
 * @property {string} key its idempotency key
 * @property {number} order
 * @property {"score" | "edit" | "void"} kind
 * @property {Word} entry
 * @property {string} name
 * @property {Target} [target] what it edits or voids
 * @property {Item} [after] in place of a target: an earlier item, which may or may not have landed
 * @property {Word} [was] what an edit replaces, for undo
 * @property {string} [delay] why the last try failed
 * @property {Refusal} [refusal]
 */

// One storage key an item, so that two tabs cannot overwrite each other's.
const PREFIX = "angrygrams.outbox.";

/** @type {Map<string, Item>} what the browser would not store, kept while the page is open */
const unstored = new Map();

/** @returns {Item[]} oldest first */
export function items() {
  const stored = new Map();
  try {
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      stored.set(name.slice(PREFIX.length), JSON.parse(localStorage.getItem(name) ?? ""));
    }
  } catch {
    // Storage is blocked, so everything is in `unstored`.
  }
  return [...new Map([...stored, ...unstored]).values()].sort((a, b) => a.order - b.order);
}

export const survivesReload = () => unstored.size === 0;

/** @param {Item} item */
export function keep(item) {
  try {
    localStorage.setItem(PREFIX + item.key, JSON.stringify(item));
    unstored.delete(item.key);
  } catch {
    unstored.set(item.key, item);
  }
  return item;
}

/** @param {Omit<Item, "key" | "order">} item */
export function add(item) {
  const added = keep({ ...item, key: newKey(), order: (items().at(-1)?.order ?? 0) + 1 });
  if (item.after) discard(item.after); // the new item carries it
  return added;
}

/** @param {Item} item */
export function discard({ key }) {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // It was never stored.
  }
}

/** @param {Word} entry */
export const pointsFor = ({ word, themed }) => word.length * (themed ? 2 : 1);
