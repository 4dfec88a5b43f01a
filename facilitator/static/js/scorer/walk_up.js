// Adding a player at the desk, and taking that back. With no link, it goes by way of the outbox.

import { writeAsking } from "../asking.js";
import { byId, find, onClick } from "../dom.js";
import { fillIn } from "../forms.js";
import { once } from "../guard.js";
import { toast } from "../notices.js";
import { write } from "../writes.js";
import { flush, redraw } from "./commands.js";
import * as desk from "./desk.js";
import { isOffering, say } from "./echo.js";
import * as newcomers from "./newcomers.js";
import * as outbox from "./outbox.js";
import { search } from "./roster.js";
import { asNumber, key } from "./search.js";
import * as sheet from "./sheet.js";

/** @typedef {import("../api.js").Reply} Reply */

/** @type {{key: string, reversal: import("./echo.js").Reversal} | null} the last one queued */
let queued = null;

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

/** @param {Reply} reply */
function announceAdded({ ok, data }) {
  if (!ok) return toast(data.error.message, "bad");
  const undo = { label: /** @type {const} */ ("Undo"), act: () => remove(data) };
  say(`${data.name} is number ${data.number}.`, data.note, "good", data.new ? undo : undefined);
}

/** @param {Record<string, unknown>} fields */
function add(fields) {
  const [name, number] = [String(fields.name).trim(), Number(fields.number)];
  const walkUp = { name, number, key: key(name) };
  const canWait = () => Boolean(name && number && !sheet.player(number));
  const { event } = sheet;
  if (canWait() && document.body.classList.contains("offline")) return queue(event, walkUp);

  return once(byId("add-player"), async () => {
    const reply = await writeAsking(
      "POST /api/players",
      { ...fields, ask: true, event },
      { late: announceAdded },
    );
    // If this try did arrive, the laptop knows them again by their name and badge.
    if (reply?.status === 0) return canWait() ? queue(event, walkUp) : void askForBadge(walkUp);
    if (reply) announceAdded(reply);
    if (!reply?.ok || desk.hasTyped()) return;
    desk.pick(reply.data.number, {
      name: reply.data.name,
      note: reply.data.new ? "just added" : "",
    });
    byId("word").focus();
  });
}

/**
 * Only the laptop can choose a free number, or say whether this is the badge's owner.
 * @param {outbox.WalkUp} walkUp
 */
async function askForBadge({ name, number }) {
  const holder = sheet.player(number);
  title.textContent = holder
    ? `No link, and no. ${number} is ${holder.name}. Give an unused badge number.`
    : "No link. Until it is back, a walk-up needs an unused badge number.";
  const answer = fillIn("walk-up", { name, number: "" });
  find("#walk-up [name=number]", HTMLInputElement).focus();
  const { choice, fields } = await answer;
  if (choice) await add(fields);
}

/**
 * @param {string} event
 * @param {outbox.WalkUp} walkUp
 */
function queue(event, walkUp) {
  const item = newcomers.add(event, walkUp);
  queued = { key: item.key, reversal: { label: "Undo", act: () => unqueue(item, walkUp) } };
  const detail = "This is unsent, but you can score them now.";
  say(`${walkUp.name} is number ${walkUp.number}.`, detail, "waiting", queued.reversal);
  redraw();
  flush();
  if (desk.hasTyped()) return;
  desk.pick(newcomers.standIn(walkUp), { name: walkUp.name, note: "just added" });
  byId("word").focus();
}

/**
 * @param {outbox.Item} item
 * @param {outbox.WalkUp} walkUp
 */
function unqueue(item, walkUp) {
  const { name, number } = walkUp;
  const stored = outbox.stored(item);
  if (!stored) return toast(`${name} was sent from another tab. The host can remove them.`, "bad");
  if (stored.tried) outbox.keep({ ...stored, walkUp: { ...walkUp, undone: true } });
  else outbox.discard(stored);
  if (desk.draft && newcomers.belongsTo(desk.draft.place, walkUp)) desk.cancel();
  const act = () => queue(item.event, walkUp);
  say(`Undone. ${name} is removed.`, `Number ${number} is free.`, "", { label: "Redo", act });
  redraw();
}

/**
 * The message about a later word keeps its place, and its Undo.
 * @param {outbox.Item} item
 * @param {import("./delivery.js").Outcome} outcome
 */
function tell({ key, walkUp }, { added, refusal }) {
  const isLatest = queued?.key === key && isOffering(queued.reversal);
  if (refusal && walkUp?.undone) toast(`${walkUp.name} was not removed. ${refusal.message}`, "bad");
  else if (refusal && isLatest) say("Nobody was added yet.", "Answer the red box above.", "bad");
  else if (added && isLatest) announceAdded(added);
  if (added && walkUp?.answers) {
    toast(`${added.data.name} is number ${added.data.number}. ${added.data.note}`, "waiting");
  }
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

document.addEventListener("walk-up", (news) => {
  if (news instanceof CustomEvent) tell(news.detail[0], news.detail[1]);
});
onClick("#add-player", () => offerToAdd(true));
