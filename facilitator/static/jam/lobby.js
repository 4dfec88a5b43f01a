// The way in to Letter Jam, and the form for a game played on paper.

import "../shared/actions.js";
import { all, find } from "../shared/dom.js";
import { fieldsOf } from "../shared/forms.js";
import { leaveFor, once } from "../shared/guard.js";
import { goLive } from "../shared/live.js";
import { choose, toast } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { write } from "../shared/writes.js";

goLive({ hello: { screen: "jam" } });

const form = find("#paper", HTMLFormElement);
form.addEventListener("submit", (submit) => {
  submit.preventDefault();
  once(form, scorePaper);
});

/** @param {import("../shared/api.js").Reply} reply */
const showResult = ({ ok, data }) =>
  ok ? leaveFor(`/jam?game=${data.game}`) : toast(data.error.message, "bad");

/** @param {string} selector */
const boxes = (selector) => all(selector, form).filter((box) => box instanceof HTMLInputElement);

async function scorePaper() {
  const typed = boxes("[name=words]").filter((box) => box.value.trim());
  const names = typed.map((box) => boxes("[data-name]")[boxes("[name=words]").indexOf(box)].value);
  const game = { ...fieldsOf(form), names, explain: true };
  let reply = await write("POST /api/jam/scores", game, { late: showResult });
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
    reply = await write("POST /api/jam/scores", { ...game, allow }, { late: showResult });
  }
  await showResult(reply);
}
