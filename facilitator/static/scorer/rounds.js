// Which round the tablet is scoring in: the latest, unless the scorer has chosen another.

import { byId, find } from "../shared/dom.js";
import { _, ngettext } from "../shared/wording.js";
import { rules } from "./rules.js";
import { byRound } from "./sending/early.js";
import { roundLabel } from "./sending/phrases.js";
import * as sheet from "./sheet.js";

/** It is in the address too, so that it survives a reload. */
let other = Number(new URLSearchParams(location.search).get("round")) || null;
let seen = { event: sheet.event, latest: sheet.rounds.length };

export const chosen = () => other ?? sheet.rounds.length;

/** @param {number | null} round null to follow the latest */
function stayIn(round) {
  other = round;
  history.replaceState(null, "", round ? `?round=${round}` : location.pathname);
}

/** @param {number} round */
export function choose(round) {
  stayIn(round === sheet.rounds.length ? null : round);
  document.dispatchEvent(new Event("written"));
}

/**
 * Whoever is typing in a paper sheet stays with it when the host adds another round.
 * @param {number} round
 */
export function noteScoring(round) {
  if (sheet.rounds[round - 1]?.onPaper) stayIn(round);
}

/** A tablet that went ahead while it was cut off follows the host again once they are level. */
export function keepUp() {
  const latest = sheet.rounds.length;
  const caughtUp = other && other > seen.latest && other <= latest;
  if (other && (seen.event !== sheet.event || caughtUp || other > rules.mostRounds)) choose(latest);
  seen = { event: sheet.event, latest };
}

/**
 * Rounds to come are offered too, for a tablet that is cut off. There is always one more.
 * @param {number} round
 */
function drawPicker(round) {
  const latest = sheet.rounds.length;
  const reached = Math.max(latest, round, ...byRound().keys());
  const last = Math.min(Math.max(sheet.plannedRounds, reached + 1), rules.mostRounds);
  const options = latest ? [] : [new Option(_("Lobby"), "0")];
  for (let round = 1; round <= last; round++) {
    const label =
      round === latest + 1 ? _("Round {round} (next)", { round }) : _("Round {round}", { round });
    options.push(new Option(label, String(round)));
  }
  const picker = find("#round", HTMLSelectElement);
  // Changing it needlessly would close its list under a finger.
  if (picker.textContent !== options.map(({ text }) => text).join(""))
    picker.replaceChildren(...options);
  if (picker.value !== String(round)) picker.value = String(round);
}

/** @param {number} round where the next word will go */
export function drawRound(round) {
  const latest = sheet.rounds.length;
  const played = sheet.rounds[round - 1];
  drawPicker(round);
  document.body.classList.toggle("other-round", round !== latest);
  const awaited = round ? _("Not started on the laptop") : _("Waiting for the first theme");
  byId("theme").textContent = played?.theme ?? awaited;
  byId("round-worth").textContent = round ? roundLabel(round) : "";
  const { words } = sheet.ofRound(round);
  const waiting = sheet.players.filter(({ number, expected }) => expected && !words.get(number));
  const progress = waiting.length
    ? ngettext("{count} still to score", "{count} still to score", waiting.length)
    : _("Everyone has scored");
  const present = sheet.players.filter(({ left, resting }) => !left && !resting).length;
  const joined = ngettext("{count} player", "{count} players", present);
  byId("waiting").textContent = !round ? joined : sheet.knows(round) ? progress : _("Not loaded");
  const closed = played?.closed ? _("closed") : "";
  const note = round < latest ? _("the room is in round {round}", { round: latest }) : closed;
  byId("round-note").textContent = note && ` · ${note}`;
}

keepUp();
