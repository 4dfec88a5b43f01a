// The players' tiles, each with its word in the chosen round.

import { byId, find as findElement, make } from "../../shared/dom.js";
import { _, ngettext } from "../../shared/wording.js";
import { ON_THEME, pointsFor } from "../rules.js";
import * as sheet from "../sheet.js";
import { showFace } from "./faces.js";
import { badge } from "./newcomers.js";
import { asNumber, find } from "./search.js";

export const search = findElement("#search", HTMLInputElement);

/** @typedef {{tile: HTMLElement, face: HTMLElement, drawn: string, happy: boolean, near: boolean, team?: sheet.Team}} Slot */

/** @type {Map<number, Slot>} */
const tiles = new Map();

// A thousand faces would slow every search, so only tiles in or near view have one.
const lookout = new IntersectionObserver(
  (sightings) => {
    for (const { target, isIntersecting } of sightings) {
      const number = Number(target.getAttribute("data-number"));
      const slot = tiles.get(number);
      if (!slot) continue;
      slot.near = isIntersecting;
      showFace(slot.face, slot.near ? badge(number) : undefined, slot.happy, slot.team);
    }
  },
  { root: byId("players"), rootMargin: "200px" },
);

/**
 * Whom Enter would pick. Of several equal matches, those with no word yet come first.
 * @param {number} round
 */
export function candidates(round) {
  if (!search.value.trim()) return [];
  const { best } = find(search.value, sheet.players);
  const { words } = sheet.ofRound(round);
  const waiting = best.filter(({ number, left }) => !left && !words.get(number));
  return waiting.length ? waiting : best;
}

/**
 * @param {import("../sending/changes.js").Word | null | undefined} played
 * @param {string} offer
 * @param {boolean} unsent
 * @param {number} round
 * @returns {[state: string, note: string]}
 */
function describe(played, offer, unsent, round) {
  if (offer && !played) return ["offered", offer];
  if (unsent)
    return ["unsent", played ? _("{word} unsent", { word: played.word }) : _("void unsent")];
  if (!played) return ["", ""];
  if (played.parked) return ["done parked", _("{word} undecided", { word: played.word })];
  const worth = `${played.themed ? `${ON_THEME} ` : ""}${pointsFor(played, round)}`;
  return [played.themed ? "done themed" : "done", `${played.word} ${worth}`];
}

/** @param {import("../sending/changes.js").Place} place */
function offerNote(place) {
  const word = sheet.offerAt(place);
  return word && (sheet.isSecondPhones(place) ? _("{word}? 2nd phone", { word }) : `${word}?`);
}

/** Keeps each tile's element, so that one under a finger is never swapped for another. */
function placeTiles() {
  const numbers = new Set(sheet.players.map(({ number }) => number));
  for (const [number, { tile }] of tiles) {
    if (numbers.has(number)) continue;
    lookout.unobserve(tile);
    tile.remove();
    tiles.delete(number);
  }
  let next = byId("no-match");
  for (const { number } of [...sheet.players].reverse()) {
    const known = tiles.get(number)?.tile;
    const tile = known ?? make("button", "player");
    if (!known) {
      Object.assign(tile.dataset, { number, means: `player ${number}` });
      const face = make("span", "portrait");
      tile.append(make("b", "", `${badge(number)}`), make("bdi", "name"), make("small", ""));
      tile.append(make("bdi", "team"), face);
      tiles.set(number, { tile, face, drawn: "", happy: false, near: false });
      lookout.observe(tile);
      next.before(tile);
    }
    next = tile;
  }
}

/**
 * @param {number} round
 * @param {number | undefined} picked
 */
export function drawRoster(round, picked) {
  placeTiles();
  const typed = search.value.trim();
  const found = typed ? new Set(find(typed, sheet.players).shown) : null;
  const best = candidates(round);
  const marked = picked ?? (best.length === 1 ? best[0].number : undefined);
  const onlyWaiting = byId("only-waiting").getAttribute("aria-pressed") === "true";
  const { words, unsent } = sheet.ofRound(round);
  for (const player of sheet.players) {
    const { number, name, team } = player;
    const played = words.get(number);
    const offer = offerNote({ round, player: number });
    const [state, about] = describe(played, offer, unsent.has(number), round);
    const resting = player.resting && !played && number !== picked;
    const note = about || (resting ? _("Resting") : number === badge(number) ? "" : _("Unsent"));
    const hidden = found
      ? !found.has(player)
      : player.left || resting || Boolean(onlyWaiting && played);
    const className = `player ${state}${number === marked ? " chosen" : ""}`;
    const drawn = JSON.stringify([name, note, hidden, className, team?.name, team?.emblem]);
    const place = tiles.get(number);
    if (!place || place.drawn === drawn) continue;
    place.drawn = drawn;
    Object.assign(place.tile, { className, hidden });
    place.happy = Boolean(played);
    place.team = team;
    if (place.near) showFace(place.face, badge(number), place.happy, team);
    place.tile.children[1].textContent = name;
    place.tile.children[2].textContent = note;
    place.tile.children[3].textContent = team?.name ?? "";
  }
  byId("players").classList.toggle(
    "in-teams",
    sheet.players.some(({ team }) => team),
  );
  byId("no-match").textContent = hint(typed, best.length);
}

/**
 * @param {string} typed
 * @param {number} matches
 */
function hint(typed, matches) {
  if (!typed)
    return sheet.players.length ? "" : _("Nobody has joined yet. Add a walk-up with + Player.");
  if (matches)
    return matches > 1
      ? ngettext(
          "{count} player matches. Tap one, or type their number.",
          "{count} players match. Tap one, or type their number.",
          matches,
        )
      : "";
  const number = asNumber(typed);
  const missing =
    number === null ? _("Nobody matches.") : _("There is no player {number}.", { number });
  return `${missing} ${_("Press + Player to add them.")}`;
}
