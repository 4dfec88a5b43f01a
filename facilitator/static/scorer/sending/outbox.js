// Commands wait here, in localStorage, until the laptop says that it has stored them.

import { newKey } from "../../shared/api.js";

/** @typedef {import("./changes.js").Change} Change */

/**
 * @typedef {object} Refusal
 * @property {string} code
 * @property {string} message
 * @property {(import("./changes.js").Word | null)[]} [found] what each place held instead
 * @property {number} [version] of the event, when it did
 * @property {number} [round] whose theme has changed
 * @property {string} [theme] what to
 * @property {number} [player_id] whose number has gone to a namesake
 * @property {number[]} [players] the numbers of the two
 * @property {{label: string, fields: object}[]} [choices] answers to “who is this?”
 */

/**
 * @typedef {object} WalkUp
 * @property {number} number on their badge
 * @property {string} name
 * @property {object} [answers] to the laptop's questions so far
 * @property {boolean} [undone] after the laptop may have heard of them
 */

/**
 * @typedef {object} Item
 * @property {string} key its idempotency key
 * @property {number} order
 * @property {string} event
 * @property {Change[]} changes
 * @property {WalkUp} [walkUp] a player to add, in an item with no changes
 * @property {boolean} [restore] an undo or a redo
 * @property {boolean} [tried] so the laptop may have it
 * @property {string} [delay] why the last try failed
 * @property {Refusal} [refusal] it is held until the scorer decides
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
      const item = JSON.parse(localStorage.getItem(name) ?? "");
      if (item.changes) stored.set(item.key, item);
    }
  } catch {
    // Storage is blocked, so everything is in `unstored`.
  }
  return [...new Map([...stored, ...unstored]).values()].sort((a, b) => a.order - b.order);
}

/** @param {string} event */
export const waiting = (event) => items().filter((item) => item.event === event && !item.refusal);

/** @param {{key: string}} item */
export const stored = ({ key }) => items().find((item) => item.key === key);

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
export const add = (item) =>
  keep({ ...item, key: newKey(), order: (items().at(-1)?.order ?? 0) + 1 });

/** @param {Item} item */
export function discard({ key }) {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // It was never stored.
  }
}
