// Adding a player at the desk, and taking that back.

import { writeAsking } from "../asking.js";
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
  press.preventDefault();
  press.stopPropagation();
  title.closest("dialog")?.close();
  if (press.key !== "Enter") desk.type(press.key);
  search.blur(); // the browser gives the focus back without a caret
});

/** @param {Record<string, unknown>} fields */
function add(fields) {
  /** @param {Reply} reply */
  function announce({ ok, data }) {
    if (!ok) return toast(data.error.message, "bad");
    const undo = { label: /** @type {const} */ ("Undo"), act: () => remove(data) };
    say(`${data.name} is number ${data.number}.`, data.note, "good", data.new ? undo : undefined);
  }

  return once(byId("add-player"), async () => {
    const reply = await writeAsking(
      "POST /api/players",
      { ...fields, ask: true, event: sheet.event },
      { late: announce },
    );
    if (reply) announce(reply);
    if (!reply?.ok || desk.hasTyped()) return;
    desk.pick(reply.data.number, {
      name: reply.data.name,
      note: reply.data.new ? "just added" : "",
    });
    byId("word").focus();
  });
}

/** @param {{number: number, name: string}} player */
function remove({ number, name }) {
  /** @param {Reply} reply */
  function announce({ ok, data }) {
    if (!ok) return toast(data.error.message, "bad");
    if (desk.draft?.place.player === number) desk.cancel();
    const act = () => add({ name, number, another: true });
    say(`Undone. ${name} is removed.`, `Number ${number} is free.`, "good", { label: "Redo", act });
  }

  return once(byId("undo"), async () => {
    const call = `DELETE /api/players/${number}`;
    announce(await write(call, { event: sheet.event }, { late: announce }));
  });
}

onClick("#add-player", () => offerToAdd(true));
