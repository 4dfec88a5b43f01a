// Sends the outbox in order, one command at a time, and retries for as long as it takes.

import { newKey, send } from "../../shared/api.js";
import { _ } from "../../shared/wording.js";
import * as newcomers from "../players/newcomers.js";
import * as sheet from "../sheet.js";
import { combined, samePlace, sameWord } from "./changes.js";
import { isEarly } from "./early.js";
import * as outbox from "./outbox.js";

const RETRY_MS = 1500;
const JOIN = "POST /api/players";
const NOBODY = { code: "unknown_player", message: _("That walk-up was not added from this page.") };

/** @typedef {import("../../shared/api.js").Reply} Reply */

/**
 * @typedef {object} Outcome
 * @property {string} [delay] there was no final answer
 * @property {boolean} [early] its round has not started
 * @property {outbox.Refusal} [refusal]
 * @property {number[]} [totals] of each change's player
 * @property {boolean} [finale] it came after the finale began
 * @property {Reply} [added] the answer about a walk-up who has landed
 */

/** @typedef {(item: outbox.Item, outcome: Outcome) => void} Report */

/**
 * @param {Report} report
 * @returns {() => Promise<void>} tries at once
 */
export function deliver(report) {
  let sending = false;

  async function flush() {
    correctEarly(report);
    if (sending) return;
    sending = true;
    try {
      for (let item = next(); item; item = next()) {
        const tried = outbox.keep({ ...item, tried: true });
        if (!(await (item.walkUp ? attemptWalkUp : attempt)(tried, report))) break;
      }
    } finally {
      sending = false;
    }
  }

  setInterval(flush, RETRY_MS);
  return flush;
}

export const sendable = () => newcomers.sendable(sheet.event, isEarly);

const next = () => sendable().at(0);

/**
 * A word that waits for its round is corrected where it waits. Otherwise one that is voided, or
 * moved to a round that has started, would go on waiting for a round that may never come.
 * @param {Report} report
 */
function correctEarly(report) {
  const items = outbox.waiting(sheet.event);
  const early = items.filter(({ changes }) => changes.some(isEarly));
  const isCorrected = (/** @type {outbox.Item} */ item) => sequelTo(item, item.changes, items);
  const item = early.find(isCorrected);
  if (item && carry(item, item.changes, report)) correctEarly(report);
}

/** @param {Reply} reply */
const isRefusal = ({ status, data }) =>
  [400, 404, 409].includes(status) && data.error.code !== "other_event";

/**
 * @param {outbox.Item} item
 * @param {Reply} reply
 * @param {Report} report
 */
function putOff(item, { status, data }, report) {
  const delay = status ? data.error.message : _("No link.");
  report(outbox.keep({ ...item, delay }), { delay });
  if (status === 401) document.dispatchEvent(new Event("written")); // which brings the PIN page
}

/**
 * @param {outbox.Item} sent
 * @param {Report} report
 * @returns {Promise<boolean>} whether the laptop gave a final answer
 */
async function attemptWalkUp(sent, report) {
  const undoing = sent.walkUp?.undone;
  const reply = await (undoing ? takeBack(sent) : join(sent));
  const item = outbox.stored(sent);
  // Another tab has dealt with it, or it was undone on its way.
  if (!item?.walkUp || item.walkUp.undone !== undoing) return true;
  if (!reply.ok && !isRefusal(reply)) {
    putOff(item, reply, report);
    return false;
  }
  const refusal = reply.data.error;
  if (undoing) {
    outbox.discard(item);
    report(item, { refusal });
  } else if (reply.ok) {
    sheet.welcome(item, item.walkUp, reply.data);
    report(item, { added: reply });
  } else report(outbox.keep({ ...item, refusal, delay: undefined }), { refusal });
  return true;
}

/** @param {outbox.Item} item */
function join({ event, key, walkUp }) {
  const { name, number, answers } = walkUp ?? {};
  return send(JOIN, { event, name, number, ask: true, keep_number: true, ...answers }, { key });
}

/**
 * Removes a walk-up only if this item is what added them.
 * @param {outbox.Item} item
 * @returns {Promise<Reply>}
 */
async function takeBack(item) {
  const { event, key } = item;
  const asked = await send(`GET /api/answers?${new URLSearchParams({ call: JOIN, key })}`);
  if (!asked.data.answered) return asked;
  const first = await join(item);
  if (first.data.new) return send(`DELETE /api/players/${first.data.number}`, { event }, { key });
  return isRefusal(first) ? asked : first;
}

/**
 * @param {outbox.Item} item
 * @param {Report} report
 * @returns {Promise<boolean>} whether the laptop gave a final answer
 */
async function attempt(item, report) {
  const { event, changes, restore, key } = item;
  if (changes.some(newcomers.isNewcomers)) {
    holdOrCarry(item, NOBODY, report);
    return true;
  }
  const reply = await send("POST /api/entries/changes", { event, changes, restore }, { key });
  const { ok, data } = reply;
  const refused = isRefusal(reply);
  if (ok) {
    if (event === sheet.event) sheet.confirm({ version: data.version, places: changes });
    outbox.discard(item);
    report(item, data);
  } else if (JSON.stringify(outbox.stored(item)?.changes) !== JSON.stringify(changes)) {
    return true; // another tab has dealt with it
  } else if (data.error.code === "unknown_round") {
    awaitRound(item, report);
    return false;
  } else if (refused) holdOrCarry(item, data.error, report);
  else putOff(item, reply, report);
  return ok || refused;
}

/**
 * The host has undone the round's start, and this page has yet to hear of it.
 * @param {outbox.Item} item
 * @param {Report} report
 */
function awaitRound(item, report) {
  // The old key would only fetch the old refusal.
  outbox.keep({ ...item, key: newKey(), delay: undefined });
  outbox.discard(item);
  report(item, { early: true });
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
  if (!carry(item, blocked, report))
    report(outbox.keep({ ...item, refusal, delay: undefined }), { refusal });
}

/**
 * @param {outbox.Item} item
 * @param {import("./changes.js").Place[]} places
 * @param {outbox.Item[]} among
 */
const sequelTo = (item, places, among) =>
  among
    .filter(({ order }) => order > item.order)
    .find(({ changes }) => changes.some((later) => places.some((one) => samePlace(one, later))));

/**
 * Makes an item part of the next one that changes any of these places.
 * @param {outbox.Item} item
 * @param {import("./changes.js").Place[]} places
 * @param {Report} report
 * @returns {boolean} whether there was one
 */
function carry(item, places, report) {
  const sequel = sequelTo(item, places, outbox.waiting(item.event));
  if (!sequel) return false;
  const changes = combined(item.changes, sequel.changes);
  if (changes.length) outbox.keep({ ...sequel, changes, tried: true });
  else outbox.discard(sequel);
  outbox.discard(item);
  if (!changes.length) report(sequel, {});
  return true;
}
