// Sends the outbox in order, one item at a time, and retries for as long as it takes.

import { send } from "../api.js";
import { facts } from "../live.js";
import * as outbox from "./outbox.js";

const RETRY_MS = 1500;

/**
 * @typedef {object} Outcome
 * @property {string} [delay] there was no final answer
 * @property {outbox.Refusal} [refusal]
 * @property {number} [total]
 * @property {outbox.Target} [stands] the entry as it is now, if there is one
 */

/**
 * @param {outbox.Item} item
 * @returns {Promise<Outcome>}
 */
async function attempt({ kind, entry, key, after, target }) {
  if (after) {
    // Its key makes this safe whether or not it has landed, and the answer says which entry it is.
    const earlier = await attempt(after);
    if (earlier.delay) return earlier;
    target = earlier.stands;
  }
  if (kind === "void" && !target) return {};
  const change = `${kind === "void" ? "DELETE" : "PATCH"} /api/entries/${target?.id}`;
  const body = { ...entry, revision: target?.revision };
  const { status, ok, data } = await send(target ? change : "POST /api/entries", body, { key });
  if (ok && kind === "void") return {};
  if (ok)
    return { total: data.total, stands: { id: data.id, revision: (target?.revision ?? 0) + 1 } };
  if ([400, 404, 409].includes(status) && data.error.code !== "other_event") {
    return { refusal: data.error, stands: target };
  }
  return { delay: status ? data.error.message : "No link." };
}

/**
 * @param {(item: outbox.Item, outcome: Outcome) => void} report
 * @returns {() => Promise<void>} tries at once
 */
export function deliver(report) {
  let sending = false;
  const next = () =>
    outbox.items().find((item) => !item.refusal && item.entry.event === facts().event);

  async function flush() {
    if (sending) return;
    sending = true;
    try {
      for (let item = next(); item; item = next()) {
        const outcome = await attempt(item);
        const { delay, refusal, stands } = outcome;
        const { key } = item;
        // It may have been undone or changed while it was on its way.
        if (!outbox.items().some((held) => held.key === key)) continue;
        if (delay) outbox.keep({ ...item, delay });
        else if (refusal) outbox.keep({ ...item, refusal, target: stands });
        else outbox.discard(item);
        report(item, outcome);
        if (delay) break;
      }
    } finally {
      sending = false;
    }
  }

  setInterval(flush, RETRY_MS);
  return flush;
}
