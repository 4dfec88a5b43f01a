// The scorer's rarer jobs: moving, masking or voiding an entry, and saying whose a word is.

import { all, byId, find, onClick } from "../shared/dom.js";
import { fillIn } from "../shared/forms.js";
import { toast } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { write } from "../shared/writes.js";
import * as desk from "./desk.js";
import { current } from "./players/merges.js";
import { badge } from "./players/newcomers.js";
import * as sheet from "./sheet.js";

const dialog = byId("more");
const number = find("[name=player]", HTMLInputElement, dialog);
let openedFor = 0;

/** An unchanged number still means the same person, though a walk-up may share it with another. */
const meant = () =>
  Number(number.value) === badge(current(openedFor)) ? openedFor : Number(number.value);

/** A mistyped number is easier to see as a name. */
function nameThePlayer() {
  const known = sheet.player(meant());
  byId("more-name").textContent = known?.name ?? (number.value && _("Nobody has that number"));
}

/**
 * @param {string} title
 * @param {{round: number, player: number | ""}} values
 * @param {boolean} onSheet
 */
async function open(title, values, onSheet) {
  byId("more-title").textContent = title;
  find("[value=move]", HTMLElement, dialog).textContent = onSheet
    ? _("Move it there")
    : _("Score it");
  for (const part of all("[data-on-sheet]", dialog)) part.hidden = !onSheet;
  openedFor = values.player || 0;
  const answer = fillIn("more", { ...values, player: badge(current(openedFor)) || "" });
  nameThePlayer();
  number.select();
  const { choice, fields } = await answer;
  return { choice, place: sheet.place(Number(fields.round), meant()) };
}

/**
 * @param {string} word
 * @param {number} round
 * @param {number | ""} player
 */
export async function askForPlace(word, round, player) {
  const { choice, place } = await open(
    _("Whose word is {word}?", { word }),
    { round, player },
    false,
  );
  return choice ? place : null;
}

number.addEventListener("input", nameThePlayer);

/** @param {desk.Entry} entry as it was on opening, since the round may move on meanwhile */
export async function openMore(entry) {
  const { place: from, was } = entry;
  if (!was) return;
  const { choice, place } = await open(was.word, { round: from.round, player: from.player }, true);
  if (choice === "void") desk.voidWord(entry);
  else if (choice === "move") desk.move(entry, place);
  else if (choice) {
    const masked = choice === "masked";
    const { word } = was;
    const { ok, data } = await write("POST /api/masks", { word, masked });
    const done = masked
      ? _("{word} is masked on the wall.", { word })
      : _("{word} is shown on the wall.", { word });
    toast(ok ? done : data.error.message, ok ? "good" : "bad");
  }
}

onClick("#open-more", () => desk.draft && openMore({ ...desk.draft }));
