// Makes buttons and forms call the API, as their attributes say:
//   data-call="POST /api/…"   data-body="{…}"   data-confirm="Question?"
//   data-done="Message"       data-go="/jam/{code}"   data-slow (a job that takes a while)

import { newKey, send } from "./api.js";
import { all, onClick } from "./dom.js";
import { ask, toast } from "./notices.js";

/** Keys of requests that got no answer, so that pressing again cannot do the thing twice. */
const unanswered = new Map();
const busy = new WeakSet();

/**
 * @param {string} call
 * @param {object} body
 * @param {number} [seconds]
 */
export async function write(call, body, seconds) {
  const request = call + JSON.stringify(body);
  const key = unanswered.get(request) ?? newKey();
  unanswered.set(request, key);
  const reply = await send(call, body, { key, seconds });
  if (reply.status) unanswered.delete(request);
  document.dispatchEvent(new Event("written"));
  return reply;
}

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, unknown>}
 */
export function fieldsOf(form) {
  /** @type {Record<string, any>} */
  const fields = {};
  for (const field of all("input[name], select[name], textarea[name]", form)) {
    const { name, value, type, checked } = /** @type {HTMLInputElement} */ (field);
    const chosen = checked || !["checkbox", "radio"].includes(type);
    if ("list" in field.dataset) {
      fields[name] = [...(fields[name] ?? []), ...(chosen && value.trim() ? [value] : [])];
    } else if (type === "checkbox") fields[name] = checked;
    else if (type === "number" || "number" in field.dataset) {
      if (value) fields[name] = Math.round(Number(value) * Number(field.dataset.number || 1));
    } else if (chosen) fields[name] = value;
  }
  return fields;
}

/**
 * @param {HTMLElement} source
 * @param {object} fields
 */
async function act(source, fields) {
  const { call = "", body = "{}", confirm, done, go, slow } = source.dataset;
  const label = source.querySelector("button") ?? source;
  if (busy.has(source) || (confirm && !(await ask(confirm, label.textContent ?? "")))) return;
  busy.add(source);
  if (slow) toast(slow, "good");
  source.setAttribute("aria-busy", "true");
  const reply = await write(call, { ...JSON.parse(body), ...fields }, slow ? 300 : undefined);
  source.removeAttribute("aria-busy");
  busy.delete(source);
  /** @param {string} text */
  const filled = (text) => text.replace(/\{(\w+)\}/g, (_, name) => reply.data[name]);
  if (!reply.ok) toast(reply.data.error.message, "bad");
  else if (go) location.assign(filled(go));
  else {
    if (source instanceof HTMLFormElement && !slow) source.reset();
    if (done) toast(filled(done), "good");
    source.dispatchEvent(new Event("done"));
  }
}

onClick("button[data-call]", (button, click) => {
  // The second half of a double click would land on the next step's button.
  if (click.detail < 2 || !("step" in button.dataset)) act(button, {});
});

document.addEventListener("submit", (submit) => {
  const form = submit.target;
  if (form instanceof HTMLFormElement && form.dataset.call) {
    submit.preventDefault();
    act(form, fieldsOf(form));
  }
});
