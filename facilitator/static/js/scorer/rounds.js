// Which round the tablet is scoring in: the latest, unless the scorer has chosen another.

import { byId, find } from "../dom.js";
import * as sheet from "./sheet.js";
import { roundLabel } from "./wording.js";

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

/** Whoever is typing in a paper sheet stays with it when the host adds another round. */
export function noteScoring() {
  if (sheet.rounds[chosen() - 1]?.onPaper) stayIn(chosen());
}

/** A tablet that went ahead while it was cut off follows the host again once they are level. */
export function keepUp() {
  const latest = sheet.rounds.length;
  const caughtUp = other && other > seen.latest && other <= latest;
  if (other && (seen.event !== sheet.event || caughtUp || other > latest + 1)) choose(latest);
  seen = { event: sheet.event, latest };
}

export function drawRound() {
  const [round, latest] = [chosen(), sheet.rounds.length];
  const played = sheet.rounds[round - 1];
  const picker = find("#round", HTMLSelectElement);
  // Setting it needlessly would close its list under a finger.
  if (picker.value !== String(round)) picker.value = String(round);
  document.body.classList.toggle("other-round", round !== latest);
  byId("theme").textContent = played?.theme ?? `Waiting for the ${round ? "next" : "first"} theme`;
  byId("round-worth").textContent = round ? roundLabel(round) : "";
  const { words } = sheet.ofRound(round);
  const waiting = sheet.players.filter(({ number, expected }) => expected && !words.get(number));
  const progress = waiting.length ? `${waiting.length} still to score` : "Everyone has scored";
  const present = sheet.players.filter(({ left, resting }) => !left && !resting).length;
  const joined = `${present} ${present === 1 ? "player" : "players"}`;
  byId("waiting").textContent = !round ? joined : sheet.knows(round) ? progress : "Not loaded";
  const closed = played?.closed ? " · closed" : "";
  byId("round-note").textContent = round < latest ? ` · the room is in round ${latest}` : closed;
}

keepUp();
