// Who has a letter. It shows faces and names, and the walking is up to the player.

import { byId, find, make, onClick } from "../../shared/dom.js";
import { toast } from "../../shared/notices.js";
import { _ } from "../../shared/wording.js";
import { challenge } from "./arena.js";
import { canFight, isFree, look } from "./held.js";
import { portrait, showStage } from "./parts.js";

const finder = find("#finder", HTMLDialogElement);
let wanted = "";

/** @param {import("./held.js").Player & {fighting: boolean, code?: string}} holder */
function row(holder) {
  const { code, number, fighting } = holder;
  const note = fighting ? _("in a fight") : (code ?? _("no. {number}", { number }));
  const shown = make(code ? "button" : "p", "holder", ...portrait(holder), make("small", "", note));
  if (code) shown.dataset.code = code; // a sample player, who has no phone to read
  return shown;
}

/** @param {string} letter */
async function showHolders(letter) {
  wanted = letter;
  byId("finder-title").textContent = _("Who has {letter}?", { letter });
  byId("holders").replaceChildren();
  byId("found").textContent = "…";
  showStage(finder, "holders");
  if (!finder.open) finder.showModal();
  const { ok, data } = await look("/api/hand/holders", { letter });
  if (letter !== wanted) return;
  const advice = data.players?.[0]?.code
    ? _("Tap a sample player to fight them.")
    : data.count
      ? _("Walk up to one of them, and read their code.")
      : _("Nobody that you can fight has it.");
  byId("found").textContent = ok ? advice : data.error.message;
  byId("holders").replaceChildren(...(data.players ?? []).map(row));
}

export function closeFinderIfBusy() {
  if (!isFree()) finder.close();
}

onClick("#find, #another-letter", () => {
  wanted = "";
  byId("finder-title").textContent = _("Which letter do you need?");
  showStage(finder, "letters");
  if (!finder.open) finder.showModal();
});
onClick("[data-find], #spelt .lost", (key) => showHolders(key.textContent ?? ""));
onClick("#fight, #type-code, [data-code]", (button) => {
  finder.close();
  if (canFight()) challenge(wanted, button.dataset.code);
  else toast(_("You can fight only while the clock is running."), "waiting");
});
