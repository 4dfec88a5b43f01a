// A write that the laptop may answer with a question, or ask to wait for.

import { steadily } from "./guard.js";
import { choose, toast } from "./notices.js";
import { _ } from "./wording.js";
import { write } from "./writes.js";

const LONGEST_PAUSE = 6; // seconds, so that the message stays up

/**
 * @param {string} call
 * @param {object} body
 * @param {Parameters<typeof write>[2] & {patient?: boolean}} options a `patient` write waits its
 *   turn in a crowd
 * @returns {Promise<import("./api.js").Reply | null>} null if the question was cancelled
 */
export async function writeAsking(call, body, options) {
  const reply = await write(call, body, options);
  /** @type {{message: string, retry_after?: number, choices?: {label: string, fields: object}[]}} */
  const { message, choices, retry_after } = reply.data.error ?? {};
  if (options.patient && retry_after) {
    toast(_("Lots of people are joining. Keep this page open: you are in the queue."), "waiting");
    const seconds = Math.min(retry_after, LONGEST_PAUSE) + Math.random();
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    return writeAsking(call, body, options);
  }
  if (!choices) return reply;
  const labels = choices.map(({ label }) => label);
  const chosen = choices[await steadily(() => choose(message, labels))];
  return chosen ? writeAsking(call, { ...body, ...chosen.fields }, options) : null;
}
