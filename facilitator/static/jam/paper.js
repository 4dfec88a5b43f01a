// The form for a game of Letter Jam that was played on paper.

import "../shared/actions.js";
import { all } from "../shared/dom.js";
import { fieldsOf } from "../shared/forms.js";
import { leaveFor, once } from "../shared/guard.js";
import { ask, choose, clearTrouble, toast } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { write } from "../shared/writes.js";

document.addEventListener("submit", (submit) => {
  const form = submit.target;
  if (!(form instanceof HTMLFormElement && form.id === "paper")) return;
  submit.preventDefault();
  once(form, () => score(form));
});
document.addEventListener("input", clearTrouble);

/** @param {import("../shared/api.js").Reply} reply */
const showResult = ({ ok, data }) =>
  ok ? leaveFor(`/jam/paper?game=${data.game}`) : toast(data.error.message, "bad");

/** @param {string} selector */
const boxes = (selector) => all(selector).filter((box) => box instanceof HTMLInputElement);

/** @param {HTMLFormElement} form */
async function score(form) {
  const typed = boxes("[name=words]").filter((box) => box.value.trim());
  const named = boxes("[data-name]");
  const names = typed.flatMap((box) => named[boxes("[name=words]").indexOf(box)]?.value ?? []);
  const game = { ...JSON.parse(form.dataset.body ?? ""), ...fieldsOf(form), names, explain: true };
  const send = (more = {}) =>
    write("POST /api/jam/scores", Object.assign(game, more), { late: showResult });
  let reply = await send();
  if (reply.data.error?.choices) {
    const [{ label, fields }] = reply.data.error.choices;
    if (!(await ask(reply.data.error.message, label))) return;
    reply = await send(fields);
  }
  if (reply.data.error?.code === "unknown_word") {
    const allow = [];
    const { words, places } = reply.data.error;
    for (const [n, word] of words.entries()) {
      const question = _("{word} is not in the dictionary. What does the table say?", { word });
      const said = await choose(question, [
        _("Go back and fix it"),
        _("It is a word"),
        _("It is not"),
      ]);
      if (said < 1) return typed[places[n]].focus();
      if (said === 1) allow.push(word);
    }
    reply = await send({ allow });
  }
  await showResult(reply);
}
