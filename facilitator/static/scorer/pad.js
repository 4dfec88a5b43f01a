// Shows the entry in hand: whose it is, its letters, and what it would score.

import { byId, find, make } from "../shared/dom.js";
import { _ } from "../shared/wording.js";
import { advise } from "./advice.js";
import { hasOffer, round } from "./desk.js";
import { showFace } from "./players/faces.js";
import { holder } from "./players/merges.js";
import { badge } from "./players/newcomers.js";
import { ON_THEME, worth } from "./rules.js";
import { inPoints, priced, roundLabel } from "./sending/phrases.js";
import * as sheet from "./sheet.js";

/** @param {import("./desk.js").Draft | null} draft */
export function drawPad(draft) {
  const word = draft?.word ?? "";
  const points = worth(word, draft?.place.round ?? 0);
  const longest = sheet.hand(round());
  document.body.classList.toggle("drafting", Boolean(draft));
  const number = draft ? badge(holder(draft.place)) : undefined;
  const team = draft ? sheet.player(draft.place.player)?.team : undefined;
  showFace(byId("who-face"), number, Boolean(draft?.was), team);
  // Apart, so that a long name is cut and its number is not.
  byId("who").replaceChildren(
    make("bdi", "", draft ? (draft.place.name ?? "") : _("Tap a player")),
    make("span", "", number ? ` (${_("no. {number}", { number })})` : ""),
  );
  byId("who-note").textContent = draft ? aboutPlace(draft) : _("or type a number or name");
  byId("who-note").classList.toggle("taken", Boolean(draft && (draft.was || isDoubtful(draft))));
  byId("who-note").classList.toggle("replacing", Boolean(draft && replaces(draft)));
  const tiles = Array.from({ length: Math.max(longest, word.length) }, (_, place) =>
    make("span", place < longest ? "tile" : "tile extra", word.charAt(place)),
  );
  byId("word").replaceChildren(...tiles);
  byId("word").className = word.length > longest ? "too-long" : draft?.typed ? "" : "filled-in";
  find("#plain span", HTMLElement).textContent = points ? inPoints(points.plain) : _("Points");
  find("#themed span", HTMLElement).textContent =
    `${_("On theme {double}", { double: ON_THEME })}${points ? `: ${points.themed}` : ""}`;
  for (const id of ["plain", "themed", "park"]) byId(id).toggleAttribute("disabled", !points);
  byId("cancel").toggleAttribute("disabled", !draft);
  byId("open-more").hidden = !draft?.was;
  const tooLong = _("{count} letters is too many: a player has {most} cards.", {
    count: word.length,
    most: longest,
  });
  advise(word, draft?.place.round ?? 0, word.length > longest ? tooLong : draft?.warning);
}

/** @param {import("./desk.js").Draft} draft */
function aboutPlace(draft) {
  const { place, was, note } = draft;
  const { round } = place;
  if (was && sheet.strayAt(place)) return _("{word} is someone else’s word", { word: was.word });
  if (was && replaces(draft)) return _("This replaces {word}", { word: priced(was, round) });
  if (was) return _("Round {round}: has {word}", { round, word: priced(was, round) });
  if (isDoubtful(draft)) return _("From a second phone. Is it theirs?");
  return [_("Round {round}", { round }), roundLabel(round), note].filter(Boolean).join(" · ");
}

/** @param {import("./desk.js").Draft} draft */
const replaces = ({ was, word, typed }) => Boolean(was && typed && word && word !== was.word);

/** @param {import("./desk.js").Draft} draft scoring the offer makes the phone theirs */
const isDoubtful = ({ place }) => hasOffer() && sheet.isSecondPhones(place);
