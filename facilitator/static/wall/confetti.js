// The winner's confetti: paper, the letters of their name and their own face. Two cannons fire
// it from the bottom corners, and more keeps falling for a while.

import { all, make } from "../shared/dom.js";

const COLOURS = ["#ffd23f", "#4cc9f0", "#ff8fb8", "#3ddc97", "#ff6a3d", "#ffffff"];
const FIRED = 70;
const FALLING = 90;
const FALLS_FOR_MS = 9000;

/**
 * @param {number} low
 * @param {number} high
 */
const between = (low, high) => low + Math.random() * (high - low);

/**
 * @template T
 * @param {T[]} choices
 */
const any = (choices) => choices[Math.floor(Math.random() * choices.length)];

export function throwConfetti() {
  const sky = document.querySelector(".confetti:not([data-thrown])");
  if (!sky) return;
  sky.setAttribute("data-thrown", "");
  const faces = [...document.querySelectorAll(".place-1 .face")];
  const names = all(".place-1 bdi").map((name) => name.textContent?.toUpperCase());
  const letters = names.join("").match(/\p{L}/gu) ?? [];
  for (let count = 0; count < FIRED + FALLING; count += 1) {
    const piece = make("i", "");
    if (count % 7 === 0 && faces.length) piece.append(any(faces).cloneNode(true));
    else if (count % 7 === 1 && letters.length) {
      piece.append(make("span", "tile", any(letters)));
    } else {
      const [width, height] = [`${between(0.6, 1.1)}rem`, `${between(1.1, 2.2)}rem`];
      Object.assign(piece.style, { width, height, background: any(COLOURS) });
    }
    sky.append(piece);
    (count < FIRED ? fire(piece, count % 2 === 0) : drop(piece)).onfinish = () => piece.remove();
  }
}

/**
 * @param {HTMLElement} piece
 * @param {[across: number, down: number, easing: string][]} path in hundredths of the screen
 * @param {KeyframeAnimationOptions} timing
 * @param {number} [peak] the share of the time at which the second point is reached
 */
function fly(piece, path, timing, peak) {
  // Paper tumbles, while a face or a letter only turns, so that it can be made out.
  const axis = piece.firstChild ? "0, 0, 1" : `${between(-1, 1)}, ${between(-1, 1)}, 0.6`;
  const turn = between(0.5, 1) * (piece.firstChild ? 120 : 520) * any([-1, 1]);
  const frames = path.map(([across, down, easing], place) => ({
    transform: `translate(${across}vw, ${down}vh) rotate3d(${axis}, ${turn * (place - 1)}deg)`,
    visibility: "visible",
    easing,
    offset: place === 1 ? peak : undefined,
  }));
  return piece.animate(frames, timing);
}

/**
 * @param {HTMLElement} piece
 * @param {boolean} fromLeft
 */
function fire(piece, fromLeft) {
  const reach = between(8, 62);
  const across = (/** @type {number} */ far) => (fromLeft ? far : 100 - far);
  const timing = { duration: between(3200, 5200), delay: between(0, 350) };
  return fly(
    piece,
    [
      [across(-3), 100, "cubic-bezier(0.1, 0.7, 0.4, 1)"],
      [across(reach), between(0, 45), "cubic-bezier(0.4, 0, 0.8, 0.7)"],
      [across(reach + between(2, 16)), 110, "linear"],
    ],
    timing,
    0.2,
  );
}

/** @param {HTMLElement} piece */
function drop(piece) {
  const across = between(0, 100);
  const timing = { duration: between(3500, 6000), delay: between(600, FALLS_FOR_MS) };
  return fly(
    piece,
    [-12, 28, 68, 110].map((down) => [across + between(-5, 5), down, "linear"]),
    timing,
  );
}
