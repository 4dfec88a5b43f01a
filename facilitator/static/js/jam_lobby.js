// The way in to Letter Jam, and the form for a game played on paper.

import "./actions.js";
import { find } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { leaveFor, once } from "./guard.js";
import { goLive } from "./live.js";
import { ask, toast } from "./notices.js";
import { write } from "./writes.js";

goLive({ hello: { screen: "jam" } });

const form = find("#paper", HTMLFormElement);
form.addEventListener("submit", (submit) => {
  submit.preventDefault();
  once(form, scorePaper);
});

/** @param {import("./api.js").Reply} reply */
const showResult = ({ ok, data }) =>
  ok ? leaveFor(`/jam?game=${data.game}`) : toast(data.error.message, "bad");

async function scorePaper() {
  const game = { ...fieldsOf(form), explain: true };
  let reply = await write("POST /api/jam/scores", game, { late: showResult });
  if (reply.data.error?.code === "unknown_word") {
    const allow = [];
    for (const word of reply.data.error.words) {
      const real = await ask(
        `${word} is not in the dictionary. What does the table say?`,
        "It is a word",
        "It is not",
      );
      if (real === null) return;
      if (real) allow.push(word);
    }
    reply = await write("POST /api/jam/scores", { ...game, allow }, { late: showResult });
  }
  await showResult(reply);
}
