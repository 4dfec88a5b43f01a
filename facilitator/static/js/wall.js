// The wall: paging, gliding rows, call-outs and sound cues.

import { readClock } from "./clock.js";
import { all, byId, find, make } from "./dom.js";
import { fitText } from "./fit.js";
import { facts, goLive } from "./live.js";
import { audio, play } from "./sound.js";

const PAGE_MS = 8000;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let page = 0;

const wall = goLive({
  hello: { screen: "wall" },
  query: () => ({ page: String(page) }),
  connected: reportSound,
  around(apply) {
    const before = { ...facts() };
    const rows = all(".sheet-row").map((row) => ({ row, was: row.offsetTop, drift: driftOf(row) }));
    apply();
    fitText();
    if (!calm.matches) glide(rows);
    if (before.event === facts().event) cue(before, facts());
  },
});

/**
 * How far a row still has to glide.
 * @param {HTMLElement} row
 */
const driftOf = (row) => new DOMMatrix(getComputedStyle(row).transform).f;

/** @param {{row: HTMLElement, was: number, drift: number}[]} rows */
function glide(rows) {
  const moves = rows.map((before) => ({ ...before, by: before.was - before.row.offsetTop }));
  for (const { row, by, drift } of moves.filter(({ row, by }) => by && row.isConnected)) {
    // From wherever it is now, so that a second word does not make the row jump.
    for (const earlier of row.getAnimations()) earlier.cancel();
    const frames = { transform: [`translateY(${by + drift}px)`, "translateY(0)"] };
    row.animate(frames, { duration: 500, easing: "ease-out" });
  }
}

/** @param {string} name */
function sound(name) {
  if (facts().sound === "yes") play(name);
}

/**
 * @param {DOMStringMap} before
 * @param {DOMStringMap} after
 */
function cue(before, after) {
  if (after.phase !== before.phase) byId("callout").replaceChildren();
  if (Number(after.lastEntry) > Number(before.lastEntry)) {
    sound(document.querySelector(".feed li:first-child .hot") ? "themed" : "word");
    if (after.leader && after.leader !== before.leader) callOut(after.leaderName ?? "");
  }
  if (after.phase === "play" && (before.phase === "draw" || before.theme !== after.theme)) {
    if (after.theme) sound("start");
  }
  if (after.step !== before.step && after.step?.startsWith("place")) {
    sound(after.step === "place-1" ? "winner" : "themed");
  }
}

/** @param {string} name */
function callOut(name) {
  byId("callout").replaceChildren(
    make("p", "", make("small", "", "New leader"), make("b", "", name)),
  );
}

let heard = readClock();
setInterval(() => {
  const clock = readClock();
  if (clock.countdown && clock.countdown !== heard.countdown) sound("tick");
  if (clock.running && heard.seconds > 60 && clock.seconds <= 60 && clock.seconds) sound("minute");
  if (heard.seconds && !clock.seconds && ["play", "queue"].includes(facts().phase ?? "")) {
    sound("timeUp");
  }
  heard = clock;
}, 100);

setInterval(() => {
  if (!document.querySelector(".pages")) return;
  page += 1;
  wall.refresh();
}, PAGE_MS);

function reportSound() {
  wall.emit("sound", audio.state === "running");
  find("#wake", HTMLElement).hidden = audio.state === "running";
}

/** Browsers allow sound and full screen only after a click or a key. */
function takeTheStage() {
  audio.resume();
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  keepAwake();
}

function keepAwake() {
  navigator.wakeLock?.request("screen").catch(() => {});
}

audio.onstatechange = reportSound;
document.addEventListener("click", takeTheStage);
document.addEventListener(
  "keydown",
  ({ key }) => ["f", "Enter", " "].includes(key) && takeTheStage(),
);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
