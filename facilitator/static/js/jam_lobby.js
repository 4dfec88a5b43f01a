// The way in to Letter Jam, and the form for a game played on paper.

import { fieldsOf, write } from "./actions.js";
import { find } from "./dom.js";
import { goLive } from "./live.js";
import { ask, toast } from "./notices.js";

goLive({ hello: { screen: "jam" } });

const form = find("#paper", HTMLFormElement);
form.addEventListener("submit", async (submit) => {
  submit.preventDefault();
  const game = { ...fieldsOf(form), explain: true };
  let reply = await write("POST /api/jam/scores", game);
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
    reply = await write("POST /api/jam/scores", { ...game, allow });
  }
  if (reply.ok) location.assign(`/jam?game=${reply.data.game}`);
  else toast(reply.data.error.message, "bad");
});
