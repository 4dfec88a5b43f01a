// Makes buttons and forms call the API, as their attributes say:
//   data-call="POST /api/…"   data-body="{…}"   data-confirm="Question?"   data-yes="Do it"
//   data-done="Message"       data-go="/jam/{code}"   data-slow (a job that takes a while)
//   In data-done and data-go, {name} is a field of the answer and {sent name} one of the request.
//   data-patient (waits and tries again when there are too many at once)
//   data-moot="code …" (refusals which only mean that someone else has just done the same)
//   data-at-once (a form that is sent as soon as it is changed, and put back if that fails)
// Inside a data-writes-to, a call names that event, so a page that is behind cannot change another.

import { writeAsking } from "./asking.js";
import { all, byId, onClick } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { leaveFor, once } from "./guard.js";
import { ask, clearTrouble, toast } from "./notices.js";
import { _ } from "./wording.js";

/**
 * @param {HTMLElement} source
 * @param {object} fields
 * @returns {Promise<boolean>} whether it was done
 */
async function act(source, fields) {
  const { call = "", body = "{}", confirm, yes, done, go, slow, moot = "" } = source.dataset;
  const label = yes ?? (source.querySelector("button:not([type])") ?? source).textContent ?? "";
  const question = confirm?.replace("{count}", `${all(":checked", source).length}`);
  if (question && !(await ask(question, label))) return false;
  if (slow) toast(slow, "good");
  const event = source.closest("[data-writes-to]")?.getAttribute("data-writes-to") ?? undefined;
  const sent = { event, ...JSON.parse(body), ...fields };

  /**
   * @param {import("./api.js").Reply} reply
   * @param {string | undefined} message
   */
  function finish({ ok, data }, message) {
    const filled = (/** @type {string} */ text) =>
      text.replace(/\{(sent )?(\w+)\}/g, (_, own, name) => (own ? sent : data)[name] ?? "");
    if (!ok) return moot.split(" ").includes(data.error.code) || toast(data.error.message, "bad");
    clearTrouble();
    const untouched =
      source instanceof HTMLFormElement &&
      JSON.stringify(fieldsOf(source)) === JSON.stringify(fields);
    if (untouched) source.dispatchEvent(new Event("saved", { bubbles: true }));
    if (go) return leaveFor(filled(go));
    if (untouched && !slow) source.reset();
    if (message) toast(filled(message), "good");
    source.dispatchEvent(new Event("done"));
  }

  const late = (/** @type {import("./api.js").Reply} */ reply) =>
    finish(reply, done ?? _("That did reach the laptop."));
  const options = { seconds: slow ? 300 : undefined, patient: "patient" in source.dataset, late };
  const reply = await writeAsking(call, sent, options);
  if (reply) await finish(reply, done);
  return Boolean(reply?.ok);
}

onClick("button[data-call]", (button) => once(button, () => act(button, {})));

document.addEventListener("submit", (submit) => {
  const form = submit.target;
  if (form instanceof HTMLFormElement && form.dataset.call) {
    submit.preventDefault();
    once(form, () => act(form, fieldsOf(form)));
  }
});

document.addEventListener("change", async ({ target }) => {
  const form = target instanceof Element && target.closest("form[data-at-once]");
  if (form instanceof HTMLFormElement && !(await act(form, fieldsOf(form)))) form.reset();
});

// A browser cannot point at a wrong field in a closed section, and then says nothing.
document.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  true,
);

byId("stalled").hidden = true;
