// Writes that happen once, even when a reply is lost and the person presses again.

import { newKey, send } from "./api.js";

const ASK_MS = 2000;

/** @typedef {import("./api.js").Reply} Reply */

/**
 * Requests that got no answer. Pressing again reuses the key, but only until the laptop has said
 * that the first press arrived: after that, the same move is a new one.
 * @type {Map<string, {key: string, settle: () => Promise<void>}>}
 */
const unanswered = new Map();

/**
 * @param {string} call
 * @param {object} body
 * @param {{seconds?: number, late?: (reply: Reply) => unknown, quiet?: boolean}} [options] `late`
 *   gets the answer to a request that seemed to fail and turns out to have arrived. After a `quiet`
 *   one the page is not refetched.
 */
export async function write(call, body, { seconds, late, quiet } = {}) {
  const request = call + JSON.stringify(body);
  const key = unanswered.get(request)?.key ?? newKey();
  unanswered.delete(request);
  const reply = await send(call, body, { key, seconds });
  const doubt = { key, settle };

  async function settle() {
    const isOpen = () => unanswered.get(request) === doubt;
    if (!isOpen()) return;
    const asked = await send(`GET /api/answers?${new URLSearchParams({ call, key })}`);
    if (asked.status && !asked.data.answered) return;
    const first = asked.ok && isOpen() ? await send(call, body, { key }) : null;
    if (!first?.status) return void setTimeout(settle, ASK_MS);
    if (!isOpen()) return;
    unanswered.delete(request);
    document.dispatchEvent(new Event("written"));
    late?.(first);
  }

  if (!quiet) document.dispatchEvent(new Event("written"));
  if (reply.status) await Promise.all([...unanswered.values()].map((other) => other.settle()));
  else {
    unanswered.set(request, doubt);
    setTimeout(settle, ASK_MS);
  }
  return reply;
}
