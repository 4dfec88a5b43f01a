// Sends the outbox in order, one command at a time, and retries for as long as it takes.

import { send } from "../api.js";
import { combined, samePlace, sameWord } from "./changes.js";
import * as outbox from "./outbox.js";
import * as sheet from "./sheet.js";

const RETRY_MS = 1500;

/**
 * @typedef {object} Outcome
 * @property {string} [delay] there was no final answer
 * @property {outbox.Refusal} [refusal]
 * @property {number[]} [totals] of each change's player
 * @property {boolean} [finale] it came after the finale began
 */

/** @typedef {(item: outbox.Item, outcome: Outcome) => void} Report */

/**
 * @param {Report} report
 * @returns {() => Promise<void>} tries at once
 */
export function deliver(report) {
  let sending = false;

  async function flush() {
    if (sending) return;
    sending = true;
    try {
      for (let [item] = outbox.waiting(sheet.event); item; [item] = outbox.waiting(sheet.event)) {
        if (!(await attempt(outbox.keep({ ...item, tried: true }), report))) break;
      }
    } finally {
      sending = false;
    }
  }

  setInterval(flush, RETRY_MS);
  return flush;
}

/**
 * @param {outbox.Item} item
 * @param {Report} report
 * @returns {Promise<boolean>} whether the laptop gave a final answer
 */
async function attempt(item, report) {
  const { event, changes, restore, key } = item;
  const body = { event, changes, restore };
  const { status, ok, data } = await send("POST /api/entries/changes", body, { key });
  const refused = [400, 404, 409].includes(status) && data.error.code !== "other_event";
  if (ok) {
    if (event === sheet.event) sheet.confirm({ version: data.version, places: changes });
    outbox.discard(item);
    report(item, data);
  } else if (JSON.stringify(outbox.stored(item)?.changes) !== JSON.stringify(changes)) {
    return true; // another tab has dealt with it
  } else if (refused) holdOrCarry(item, data.error, report);
  else {
    const delay = status ? data.error.message : "No link.";
    report(outbox.keep({ ...item, delay }), { delay });
  }
  return ok || refused;
}

/**
 * If the scorer has since undone, retyped or moved a refused word, the two go on as one command.
 * Sent alone, the later one could change somebody else's word that happens to match.
 * @param {outbox.Item} item
 * @param {outbox.Refusal} refusal
 * @param {Report} report
 */
function holdOrCarry(item, refusal, report) {
  const { found } = refusal;
  const blocked = item.changes.filter(({ was }, n) => !found || !sameWord(found[n], was));
  const sequel = outbox
    .waiting(item.event)
    .filter(({ order }) => order > item.order)
    .find(({ changes }) => changes.some((later) => blocked.some((one) => samePlace(one, later))));
  if (!sequel) return report(outbox.keep({ ...item, refusal, delay: undefined }), { refusal });
  const changes = combined(item.changes, sequel.changes);
  if (changes.length) outbox.keep({ ...sequel, changes, tried: true });
  else outbox.discard(sequel);
  outbox.discard(item);
  if (!changes.length) report(sequel, {});
}
