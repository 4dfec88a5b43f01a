// Adding a player at the desk, and taking that back.

import { byId, onClick } from "../dom.js";
import { fillIn } from "../forms.js";
import { once } from "../guard.js";
import { toast } from "../notices.js";
import { write } from "../writes.js";
import * as desk from "./desk.js";
import { say } from "./echo.js";
import { search } from "./roster.js";
import { asNumber } from "./search.js";
import * as sheet from "./sheet.js";

/** @typedef {import("../api.js").Reply} Reply */

const title = byId("walk-up-title");

/** @param {boolean} asked false when the scorer only pressed Enter, and may not have looked up */
export async function offerToAdd(asked) {
  const typed = search.value.trim();
  const number = asNumber(typed);
  const free = number !== null && !sheet.player(number);
  const missing = free ? `There is no player ${number}.` : `Nobody matches “${typed}”.`;
  const offer = free ? `Add no. ${number}` : "Add a player";
  title.textContent = asked ? offer : `${missing} ${offer}?`;
  const answer = fillIn("walk-up", {
    name: number === null ? typed : "",
    number: free ? number : "",
  });
  if (!asked) {
    title.focus(); // or the word that they go on to type would become somebody's name
    desk.cancel();
    say("Nobody was picked.", missing, "bad");
  }
  const { choice, fields } = await answer;
  if (choice) await add(fields);
}

// Carrying on with the next player declines the offer.
title.addEventListener("keydown", (press) => {
  if (!/^(Enter|\d)$/.test(press.key)) return;
  title.closest("dialog")?.close();
  if (press.key === "Enter") press.preventDefault();
});

/** @param {Record<string, unknown>} fields */
function add(fields) {
  const known = new Set(sheet.players.map(({ number }) => number));

  /** @param {Reply} reply */
  function announce({ ok, data }) {
    if (!ok) return toast(data.error.message, "bad");
    const headline = `${data.name} is number ${data.number}.`;
    if (known.has(data.number)) say(headline, "They were on the guest list.", "good");
    else
      say(headline, "Write it on their badge.", "good", { label: "Undo", act: () => remove(data) });
  }

  return once(byId("add-player"), async () => {
    const reply = await write("POST /api/players", fields, { late: announce });
    announce(reply);
    if (!reply.ok || desk.draft?.typed) return;
    desk.pick(reply.data.number, { name: reply.data.name, note: "just added" });
    byId("word").focus();
  });
}

/** @param {{number: number, name: string}} player */
function remove({ number, name }) {
  /** @param {Reply} reply */
  function announce({ ok, data }) {
    if (!ok) return toast(data.error.message, "bad");
    if (desk.draft?.place.player === number) desk.cancel();
    const act = () => add({ name, number });
    say(`Undone. ${name} is removed.`, `Number ${number} is free.`, "good", { label: "Redo", act });
  }

  return once(byId("undo"), async () => {
    const call = `DELETE /api/players/${number}`;
    announce(await write(call, { event: sheet.event }, { late: announce }));
  });
}

onClick("#add-player", () => offerToAdd(true));
