// The players' tiles: searching them, and marking what the laptop does not know yet.

import { all, byId, find } from "../dom.js";
import { facts } from "../live.js";
import * as outbox from "./outbox.js";

export const search = find("#search", HTMLInputElement);

/** @param {string} text */
export const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** @param {HTMLElement} tile */
export const nameOn = (tile) =>
  `${find(".name", HTMLElement, tile).textContent} (no. ${tile.dataset.number})`;

/** @param {number} number */
export const tileOf = (number) => all(`.player[data-number="${number}"]`)[0];

/**
 * The latest word for each player that is still on its way.
 * @param {number} round
 */
export function pending(round) {
  const waiting = outbox
    .items()
    .filter(({ entry }) => entry.event === facts().event && entry.round === round)
    .filter((item) => !item.refusal);
  return new Map(waiting.map((item) => [item.entry.player, item]));
}

/**
 * 0 for no match, and higher for a better one.
 * @param {HTMLElement} tile
 * @param {string} wanted
 */
function match(tile, wanted) {
  const { number = "", search: name = "" } = tile.dataset;
  if (/^\d+$/.test(wanted)) return number === wanted ? 3 : Number(number.startsWith(wanted));
  return name === wanted
    ? 3
    : ` ${name}`.includes(` ${wanted}`)
      ? 2
      : Number(name.includes(wanted));
}

/**
 * @param {number} round
 * @param {number | undefined} chosen
 * @returns {HTMLElement | undefined} the tile that Enter would pick
 */
export function drawRoster(round, chosen) {
  const wanted = fold(search.value.trim());
  const onlyWaiting = byId("only-waiting").getAttribute("aria-pressed") === "true";
  const unsent = pending(round);
  // Offline, another round's words cannot be fetched, and this round's must not stand in.
  const known = Number(facts().chosen) === round;
  byId("players").classList.toggle("unknown", !known);
  let best;
  let bestScore = 0;
  for (const tile of all(".player")) {
    const number = Number(tile.dataset.number);
    const item = unsent.get(number);
    if (item) tile.dataset.unsent = item.kind === "void" ? "void" : item.entry.word;
    else delete tile.dataset.unsent;
    const done = Boolean(item || (known && tile.dataset.entry));
    const score = wanted ? match(tile, wanted) : 0;
    tile.toggleAttribute(
      "hidden",
      wanted ? !score : (onlyWaiting && done) || "left" in tile.dataset,
    );
    tile.classList.toggle("chosen", number === chosen);
    if (score && score * 2 - Number(done) > bestScore)
      [best, bestScore] = [tile, score * 2 - Number(done)];
  }
  if (chosen === undefined) best?.classList.add("chosen");
  byId("no-match").hidden = !wanted || Boolean(best);
  return best;
}
