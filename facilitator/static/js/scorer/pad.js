// Shows the entry in hand: whose it is, its letters, and what it would score.

import { byId, make } from "../dom.js";
import { advise } from "./advice.js";
import { showFace } from "./faces.js";
import { badge } from "./newcomers.js";
import { ON_THEME, rules, worth } from "./rules.js";
import * as sheet from "./sheet.js";
import { priced, roundLabel } from "./wording.js";

/** @param {import("./desk.js").Draft | null} draft */
export function drawPad(draft) {
  const word = draft?.word ?? "";
  const points = worth(word, draft?.place.round ?? 0);
  const { longest } = rules.points;
  document.body.classList.toggle("drafting", Boolean(draft));
  const number = draft ? badge(draft.place.player) : undefined;
  const team = draft ? sheet.player(draft.place.player)?.team : undefined;
  showFace(byId("who-face"), number, Boolean(draft?.was), team);
  // Apart, so that a long name is cut and its number is not.
  byId("who").replaceChildren(
    make("bdi", "", draft ? (draft.place.name ?? "") : "Tap a player"),
    make("span", "", number ? ` (no. ${number})` : ""),
  );
  byId("who-note").textContent = draft ? aboutPlace(draft) : "or type a number or name";
  byId("who-note").classList.toggle("taken", Boolean(draft?.was));
  const tiles = Array.from({ length: Math.max(longest, word.length) }, (_, place) =>
    make("span", place < longest ? "tile" : "tile extra", word.charAt(place)),
  );
  byId("word").replaceChildren(...tiles);
  byId("word").className = word.length > longest ? "too-long" : draft?.typed ? "" : "filled-in";
  byId("plain").textContent = points ? `${points.plain} points` : "Points";
  byId("themed").textContent = `On theme ${ON_THEME}${points ? `: ${points.themed}` : ""}`;
  for (const id of ["plain", "themed", "park"]) byId(id).toggleAttribute("disabled", !points);
  byId("cancel").toggleAttribute("disabled", !draft);
  byId("open-more").hidden = !draft?.was;
  const tooLong = `${word.length} letters is too many: a player has ${longest} cards.`;
  advise(word, draft?.place.round ?? 0, word.length > longest ? tooLong : draft?.warning);
}

/** @param {import("./desk.js").Draft} draft */
function aboutPlace({ place, was, note }) {
  if (was) return `Round ${place.round}: has ${priced(was, place.round)}`;
  return [`Round ${place.round}`, roundLabel(place.round), note].filter(Boolean).join(" · ");
}
