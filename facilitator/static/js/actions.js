// Makes buttons and forms call the API, as their attributes say:
//   data-call="POST /api/…"   data-body="{…}"   data-confirm="Question?"
//   data-done="Message"       data-go="/jam/{code}"   data-slow (a job that takes a while)
//   data-moot="code …" (refusals which only mean that someone else has just done the same)

import { onClick } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { leaveFor, once } from "./guard.js";
import { ask, toast } from "./notices.js";
import { write } from "./writes.js";

/**
 * @param {HTMLElement} source
 * @param {object} fields
 */
async function act(source, fields) {
  const { call = "", body = "{}", confirm, done, go, slow, moot = "" } = source.dataset;
  const label = source.querySelector("button") ?? source;
  if (confirm && !(await ask(confirm, label.textContent ?? ""))) return;
  if (slow) toast(slow, "good");
  const sent = { ...JSON.parse(body), ...fields };

  /**
   * @param {import("./api.js").Reply} reply
   * @param {string | undefined} message
   */
  function finish({ ok, data }, message) {
    const filled = (/** @type {string} */ text) =>
      text.replace(/\{(\w+)\}/g, (whole, name) => data[name] ?? whole);
    if (!ok) return moot.split(" ").includes(data.error.code) || toast(data.error.message, "bad");
    if (go) return leaveFor(filled(go));
    const untouched =
      source instanceof HTMLFormElement &&
      JSON.stringify(fieldsOf(source)) === JSON.stringify(fields);
    if (untouched && !slow) source.reset();
    if (message) toast(filled(message), "good");
    source.dispatchEvent(new Event("done"));
  }

  const late = (/** @type {import("./api.js").Reply} */ reply) =>
    finish(reply, done ?? "That did reach the laptop.");
  await finish(await write(call, sent, { seconds: slow ? 300 : undefined, late }), done);
}

onClick("button[data-call]", (button) => once(button, () => act(button, {})));

document.addEventListener("submit", (submit) => {
  const form = submit.target;
  if (form instanceof HTMLFormElement && form.dataset.call) {
    submit.preventDefault();
    once(form, () => act(form, fieldsOf(form)));
  }
});
