// Small pieces of drawing that the hand, the finder and the arena share.

import { all, make } from "../../shared/dom.js";
import { drawFace } from "../../shared/face.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Only when what it shows has changed, so that focus and animations carry on.
 * @param {Element} place
 * @param {unknown} shows
 * @param {() => (Node | string)[]} children
 */
export function fill(place, shows, children) {
  if (drawn.get(place) !== JSON.stringify(shows)) place.replaceChildren(...children());
  drawn.set(place, JSON.stringify(shows));
}

/**
 * Hides each part whose `data-in` does not list this stage.
 * @param {HTMLElement} within
 * @param {string} stage
 */
export function showStage(within, stage) {
  within.dataset.stage = stage;
  for (const part of all("[data-in]", within)) {
    part.hidden = !part.dataset.in?.split(" ").includes(stage);
  }
}

/**
 * @param {string} letter
 * @param {number} at its place in the hand
 */
export function letterButton(letter, at) {
  const button = make("button", "tile", letter);
  Object.assign(button.dataset, { at, means: `${at} ${letter}` });
  return button;
}

/**
 * @param {import("./held.js").Player} player
 * @param {boolean} [happy]
 */
export const portrait = ({ face, name }, happy = false) => [
  drawFace(face, happy),
  make("bdi", "", name),
];
