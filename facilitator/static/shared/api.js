// Requests to the laptop, which never throw and never hang.

import { _ } from "./wording.js";

/**
 * @typedef {object} Reply
 * @property {number} status 0 when nothing came back
 * @property {boolean} ok
 * @property {any} data
 */

const NO_LINK =
  "onLaptop" in document.body.dataset
    ? _("Angrygrams is not answering. If it has stopped, start it again.")
    : _("The laptop did not answer. Check the Wi-Fi, then try again.");

/** `randomUUID` does not exist on a plain-HTTP page. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} seconds
 * @returns {Promise<{response: Response, text: string} | null>}
 */
async function fetchWithin(url, options, seconds) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), seconds * 1000);
  try {
    const response = await fetch(url, { ...options, signal: timeout.signal });
    return { response, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A page's live part, or null if that is not what came back, whole.
 * @param {string} path
 * @param {URLSearchParams} params
 */
export async function fetchLive(path, params) {
  params.set("live", "");
  const got = await fetchWithin(`${path}?${params}`, {}, 8);
  // A venue's sign-in portal can answer in the laptop's place.
  if (!got?.response.headers.get("Content-Security-Policy")?.startsWith("default-src 'none'"))
    return null;
  const { ok, redirected } = got.response;
  return !ok || redirected || got.text.endsWith("<!--end-->") ? got : null;
}

/**
 * @param {string} call such as "POST /api/entries"
 * @param {object | Blob} [body]
 * @param {{key?: string, seconds?: number}} [options]
 * @returns {Promise<Reply>}
 */
export async function send(call, body, { key, seconds = 6 } = {}) {
  const [method, url = ""] = call.split(" ");
  const headers = new Headers(key ? { "Idempotency-Key": key } : {});
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const got = await fetchWithin(url, { method, headers, body: payload }, seconds);
  const unanswered = {
    status: 0,
    ok: false,
    data: { error: { code: "no_link", message: NO_LINK } },
  };
  // A venue's sign-in portal can answer in the laptop's place, with a web page.
  if (!got?.response.headers.get("Content-Type")?.includes("json")) return unanswered;
  try {
    return { status: got.response.status, ok: got.response.ok, data: JSON.parse(got.text) };
  } catch {
    return unanswered; // it was cut short, which Firefox does not report
  }
}
