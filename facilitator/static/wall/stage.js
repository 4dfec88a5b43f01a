// Gives a new word the stage for a moment. Nothing queues: a later word takes the place of the one
// showing, and after a few seconds of that the board comes back and words go by above it. A new
// leader always gets a whole moment.

import { make, untranslated } from "../shared/dom.js";
import { drawFace } from "../shared/face.js";
import { leastSize, shrink } from "../shared/fit.js";
import { facts } from "../shared/live.js";
import { _ } from "../shared/wording.js";
import { fitNames } from "./names.js";

const MOMENT_MS = 2000;
const LONGEST_MS = 3200;
const REST_MS = 4000;

/**
 * @typedef {object} Spotlight
 * @property {number} id
 * @property {{number: number, name: string, shares_name: boolean}} person
 * @property {{word: string | null, length: number, themed: boolean, points: number | null, factors: string}} play
 * @property {string} news
 * @property {boolean} leads
 * @property {import("../shared/face.js").Face} face
 */

let takenAt = Number.NEGATIVE_INFINITY;
let restsUntil = 0;
let leaderUntil = 0;
let leaving = 0;
let ticked = "";
/** @type {number | null} the word on the stage */
let showing = null;

const stage = () => document.getElementById("stage");

/** @param {Spotlight} word */
function who({ person: { name, number, shares_name } }) {
  const parts = [make("bdi", "", name), make("small", "", _("no. {number}", { number }))];
  return make("span", shares_name ? "who shared" : "who", ...parts);
}

/** @param {Spotlight} word */
const gain = ({ play }) => (play.points === null ? "" : _("{points} pts", { points: play.points }));

/** @param {Spotlight | null} word */
const gist = (word) =>
  word ? [word.id, word.person.name, word.play.word, word.play.themed, gain(word)].join() : "";

/** @param {Spotlight} word */
export function spotlight(word) {
  const now = performance.now();
  const isFree = !stage()?.firstChild;
  tick(word);
  if (!isFree && showing === null) return;
  if (!word.leads && now < (isFree ? restsUntil : leaderUntil)) return;
  if (isFree) takenAt = now;
  leaderUntil = word.leads ? now + MOMENT_MS : 0;
  const { word: letters, length, themed, factors } = word.play;
  const tiles = [...(letters ?? "?".repeat(length))].map((letter) => make("span", "tile", letter));
  const double = factors ? [make("span", themed ? "double" : "", factors)] : [];
  show(
    word.leads ? MOMENT_MS : Math.min(MOMENT_MS, takenAt + LONGEST_MS - now),
    make("p", themed ? "tiles hot" : "tiles", ...tiles),
    make("p", "scorer", drawFace(word.face, true), who(word), ...double, gain(word)),
    make("p", "news", word.news),
  );
  showing = word.id;
  fitNames();
}

/**
 * Shows the latest word above the board. One that has since been voided or masked leaves the stage.
 * @param {Spotlight | null} word
 */
export function keepUp(word) {
  const changed = gist(word) !== ticked;
  tick(word);
  if (showing !== null && changed && (word?.id ?? 0) <= showing) clear();
}

/** @param {Spotlight | null} word */
function tick(word) {
  const ticker = document.getElementById("ticker");
  const drawn = gist(word);
  if (drawn === ticked && ticker?.firstChild) return;
  ticked = drawn;
  if (!word) return ticker?.replaceChildren();
  const { word: letters, themed, factors } = word.play;
  const worth = make(
    "span",
    "worth",
    ...(factors ? [make("span", "", `${factors} `)] : []),
    gain(word),
  );
  const said = letters ? untranslated(make("span", "", letters)) : _("Word in");
  const chip = make("span", themed ? "chip themed" : "chip", said, worth);
  ticker?.replaceChildren(drawFace(word.face, true), who(word), chip);
}

/** A new scene owes nothing to the last one's words. */
export function reset() {
  showing = null;
  clear();
}

export function buzz() {
  const buzzer = make("b", "buzzer", _("Time’s up!"));
  const onPhones = facts().letters === "phones";
  const advice = onPhones ? _("Send your word now!") : _("Already in line? You can still score.");
  show(LONGEST_MS, buzzer, make("p", "news", advice));
  shrink(buzzer, leastSize(buzzer), () => buzzer.scrollWidth > buzzer.clientWidth);
  showing = null;
}

/**
 * @param {number} milliseconds
 * @param {Element[]} parts
 */
function show(milliseconds, ...parts) {
  stage()?.replaceChildren(...parts);
  clearTimeout(leaving);
  leaving = setTimeout(clear, milliseconds);
}

function clear() {
  // The longer the board was hidden, the longer it stays.
  const hidden = Math.min(1, (performance.now() - takenAt) / LONGEST_MS);
  restsUntil = showing === null ? 0 : performance.now() + REST_MS * hidden ** 2;
  showing = null;
  stage()?.replaceChildren();
}
