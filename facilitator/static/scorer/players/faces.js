// Any number's face, from cycles that come once with the page, so that the sheet carries none.

import { byId } from "../../shared/dom.js";
import { drawFace } from "../../shared/face.js";

/** @type {any[][]} */
const cycles = JSON.parse(byId("face-cycles").textContent ?? "");

/**
 * @param {HTMLElement} holder
 * @param {number | undefined} number none empties it
 * @param {boolean} happy
 * @param {import("../sheet.js").Team} [team]
 */
export function showFace(holder, number, happy, team) {
  const showing = number ? `${number} ${happy} ${team?.emblem}` : "";
  if ((holder.dataset.showing ?? "") === showing) return;
  holder.dataset.showing = showing;
  if (!number) return holder.replaceChildren();
  const [colour, tilt, scowl, grin, ...parts] = cycles.map((cycle) => cycle[number % cycle.length]);
  holder.replaceChildren(
    drawFace([team?.colour ?? colour, tilt, parts, scowl, grin, team?.emblem], happy),
  );
}
