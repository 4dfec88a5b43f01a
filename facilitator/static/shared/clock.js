// Counts down from the time that the server says is left. The device's own date plays no part.

import { all, setText } from "./dom.js";

let left = 0;
let countdown = 0;
let breakLeft = 0;
let jamLeft = 0;
let running = false;
let setAt = 0;

/** @param {DOMStringMap} facts */
export function setClock(facts) {
  left = Number(facts.left);
  countdown = Number(facts.countdown);
  breakLeft = Number(facts.break ?? 0);
  jamLeft = Number(facts.jam);
  running = facts.running === "yes";
  setAt = performance.now();
  draw();
}

export function readClock() {
  const passed = (performance.now() - setAt) / 1000;
  const spent = running ? Math.max(0, passed - countdown) : 0;
  return {
    running,
    exact: Math.max(0, left - spent),
    seconds: Math.max(0, Math.ceil(left - spent)),
    countdown: Math.max(0, Math.ceil(countdown - passed)),
  };
}

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  for (const element of all(selector)) setText(element, text);
}

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function draw() {
  const { seconds, countdown } = readClock();
  write("[data-clock]", minutes(seconds));
  const passed = (performance.now() - setAt) / 1000;
  write("[data-break-clock]", minutes(Math.max(0, Math.ceil(breakLeft - passed))));
  write("[data-jam-clock]", minutes(Math.max(0, Math.ceil(jamLeft - passed))));
  write("[data-count]", String(Math.max(1, countdown)));
  // Set here, not by the server, so that the buzzer shows even on a dead link.
  document.body.classList.toggle("time-up", running && seconds === 0);
  document.body.classList.toggle("last-minute", running && seconds <= 60);
}

setInterval(draw, 100);
