// Adding a player at the desk, and taking that back. With no link, it goes by way of the outbox.

import { writeAsking } from "../../shared/asking.js";
import { byId, find, onClick } from "../../shared/dom.js";
import { fillIn } from "../../shared/forms.js";
import { once } from "../../shared/guard.js";
import { toast } from "../../shared/notices.js";
import { _ } from "../../shared/wording.js";
import { write } from "../../shared/writes.js";
import * as desk from "../desk.js";
import { flush, redraw } from "../sending/commands.js";
import { isOffering, say } from "../sending/echo.js";
import * as outbox from "../sending/outbox.js";
import { numbered } from "../sending/phrases.js";
import * as sheet from "../sheet.js";
import * as newcomers from "./newcomers.js";
import { search } from "./roster.js";
import { asNumber } from "./search.js";

/** @typedef {import("../../shared/api.js").Reply} Reply */

/** @type {{key: string, reversal: import("../sending/echo.js").Reversal} | null} the last one queued */
let queued = null;

const title = byId("walk-up-title");

/** @param {boolean} asked false when the scorer only pressed Enter, and may not have looked up */
export async function offerToAdd(asked) {
  const typed = search.value.trim();
  const number = asNumber(typed);
  const free = number !== null && !sheet.player(number);
  const missing = free
    ? _("There is no player {number}.", { number })
    : _("Nobody matches “{typed}”.", { typed });
  const offer = free ? _("Add no. {number}", { number }) : _("Add a player");
  const question = free ? _("Add no. {number}?", { number }) : _("Add a player?");
  title.textContent = asked ? offer : `${missing} ${question}`;
  const answer = fillIn("walk-up", {
    name: number === null ? typed : "",
    number: free ? number : "",
  });
  if (!asked) {
    title.focus(); // or the word that they go on to type would become somebody's name
    desk.cancel();
    say(_("Nobody was picked."), missing, "bad");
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
  say(numbered(data), data.note, "good", data.new ? undo : undefined);
}

/** @param {Record<string, unknown>} fields */
function add(fields) {
  const [name, number] = [String(fields.name).trim(), Number(fields.number)];
  const walkUp = { name, number };
  const canWait = () => Boolean(name && number && !sheet.player(number));
  const { event } = sheet;
  if (!desk.hasTyped()) desk.cancel(); // or the newcomer's word could go to the last pick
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
    // On a slow link, the scorer may have gone on to somebody else.
    if (!reply?.ok || desk.draft || search.value) return;
    desk.pick(reply.data.number, {
      name: reply.data.name,
      note: reply.data.new ? _("just added") : "",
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
    ? _("No link, and no. {number} is {name}. Give an unused badge number.", {
        number,
        name: holder.name,
      })
    : _("No link. Until it is back, a walk-up needs an unused badge number.");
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
  const detail = _("This is unsent, but you can score them now.");
  say(numbered(walkUp), detail, "waiting", queued.reversal);
  redraw();
  flush();
  if (desk.draft || search.value) return;
  desk.pick(newcomers.standIn(walkUp), { name: walkUp.name, note: _("just added") });
  byId("word").focus();
}

/**
 * @param {outbox.Item} item
 * @param {outbox.WalkUp} walkUp
 */
function unqueue(item, walkUp) {
  const { name } = walkUp;
  const stored = outbox.stored(item);
  if (!stored)
    return toast(_("{name} was sent from another tab. The host can remove them.", { name }), "bad");
  if (stored.tried) outbox.keep({ ...stored, walkUp: { ...walkUp, undone: true } });
  else outbox.discard(stored);
  if (desk.draft && newcomers.belongsTo(desk.draft.place, walkUp)) desk.cancel();
  const act = () => queue(item.event, walkUp);
  sayRemoved(walkUp, "", act);
  redraw();
}

/**
 * @param {{name: string, number: number}} player
 * @param {"good" | ""} tone
 * @param {() => unknown} act adds them again
 */
function sayRemoved({ name, number }, tone, act) {
  const [headline, detail] = [
    _("Undone. {name} is removed.", { name }),
    _("Number {number} is free.", { number }),
  ];
  say(headline, detail, tone, { label: "Redo", act });
}

/**
 * The message about a later word keeps its place, and its Undo.
 * @param {outbox.Item} item
 * @param {import("../sending/delivery.js").Outcome} outcome
 */
function tell({ key, walkUp }, { added, refusal }) {
  const isLatest = queued?.key === key && isOffering(queued.reversal);
  if (refusal && walkUp?.undone)
    toast(`${_("{name} was not removed.", { name: walkUp.name })} ${refusal.message}`, "bad");
  else if (refusal && isLatest)
    say(_("Nobody was added yet."), _("Answer the red box above."), "bad");
  else if (added && isLatest) announceAdded(added);
  if (added && walkUp?.answers) {
    toast(`${numbered(added.data)} ${added.data.note}`, "waiting");
  }
}

/** @param {{number: number, name: string}} player */
function remove({ number, name }) {
  /** @param {Reply} reply */
  function announce({ ok, data }) {
    if (!ok) return toast(data.error.message, "bad");
    if (desk.draft?.place.player === number) desk.cancel();
    const act = () => add({ name, number, another: true });
    sayRemoved({ name, number }, "good", act);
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
