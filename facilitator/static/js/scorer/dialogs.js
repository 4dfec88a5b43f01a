// The scorer's rarer jobs: adding a walk-up, and moving, masking or voiding an entry.

import { fieldsOf, write } from "../actions.js";
import { byId, find, onClick } from "../dom.js";
import { openDialog, toast } from "../notices.js";
import * as desk from "./desk.js";
import { say } from "./echo.js";
import { nameOn, search, tileOf } from "./roster.js";

/**
 * @param {string} id
 * @param {Record<string, string | number>} values to fill its form with
 */
async function fillIn(id, values) {
  const form = find("form", HTMLFormElement, byId(id));
  for (const [name, value] of Object.entries(values)) {
    find(`[name=${name}]`, HTMLInputElement, form).value = String(value);
  }
  const choice = await openDialog(id);
  return { choice, fields: fieldsOf(form) };
}

onClick("#add-player", async () => {
  const typed = /^\d+$/.test(search.value) ? "number" : "name";
  const { choice, fields } = await fillIn("walk-up", {
    name: "",
    number: "",
    [typed]: search.value,
  });
  if (!choice) return;
  const { ok, data } = await write("POST /api/players", fields);
  if (!ok) return toast(data.error.message, "bad");
  desk.pick(data.number, `${data.name} (no. ${data.number})`);
  say(`${data.name} is number ${data.number}.`, "Write it on their badge.", "good");
});

onClick("#open-more", async () => {
  if (!desk.draft) return;
  const { player, round, word } = desk.draft.entry;
  const { choice, fields } = await fillIn("more", { player, round });
  if (choice === "void") desk.voidDraft();
  else if (choice === "move") {
    const tile = tileOf(Number(fields.player));
    desk.submit(fields, tile ? nameOn(tile) : `No. ${fields.player}`);
  } else if (choice) {
    const { ok, data } = await write("POST /api/masks", { word, masked: choice === "masked" });
    toast(ok ? `${word} is ${choice} on the wall.` : data.error.message, ok ? "good" : "bad");
  }
});
