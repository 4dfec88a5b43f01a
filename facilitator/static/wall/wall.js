// The wall: turning pages, gliding rows, new words and sound cues.

import { all } from "../shared/dom.js";
import { fitText } from "../shared/fit.js";
import { facts, goLive } from "../shared/live.js";
import { hearBrawl } from "./brawl.js";
import { throwConfetti } from "./confetti.js";
import { burn } from "./fuse.js";
import { fitNames } from "./names.js";
import { audio, play } from "./sound.js";
import { keepUp, reset, spotlight } from "./stage.js";

/** @typedef {import("./stage.js").Spotlight} Spotlight */

const PAGE_MS = 8000;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const wake = document.getElementById("wake"); // absent from the console's small picture
let page = 0;
let turning = setInterval(turnPage, PAGE_MS);

/** @returns {Spotlight | null} */
const latest = () => JSON.parse(facts().latest ?? "null");
const brawl = () => JSON.parse(facts().brawl ?? "null");
let lastWord = latest()?.id ?? 0;
let wordsAtFetch = lastWord;

const wall = goLive({
  hello: { screen: wake ? "wall" : "preview" },
  query() {
    wordsAtFetch = lastWord;
    return { page: String(page), of: facts().act ?? "" };
  },
  connected: reportSound,
  hears: { word: announce, brawl: hearBrawl },
  around(apply) {
    const before = { ...facts() };
    const rows = all(".board .player").map((row) => ({ row, was: row.getBoundingClientRect() }));
    apply();
    if (before.event === facts().event) cue(before, facts());
    else lastWord = latest()?.id ?? 0;
    if (before.act !== facts().act) {
      page = 0;
      reset();
      clearInterval(turning);
      turning = setInterval(turnPage, PAGE_MS);
    }
    if (before.event !== facts().event) hearBrawl(null);
    hearBrawl(brawl());
    const word = latest();
    // With no socket, this is how a word arrives. With one, the page may be older than the word.
    if (word && word.id > lastWord) announce(word);
    else if (wordsAtFetch === lastWord) keepUp(word);
    fitText();
    fitNames();
    if (calm.matches) return;
    glide(rows);
    throwConfetti();
  },
});

function turnPage() {
  if (!document.querySelector("[data-pages]")) return;
  page += 1;
  wall.refresh();
}

/** @param {Spotlight} word */
function announce(word) {
  lastWord = Math.max(lastWord, word.id);
  spotlight(word);
  sound(word.play.themed ? "themed" : "word");
}

/**
 * From wherever each row was on the screen, so that a second word does not make it jump.
 * @param {{row: HTMLElement, was: DOMRect}[]} rows
 */
function glide(rows) {
  if (document.querySelector("#stage:not(:empty) ~ .board")) return;
  const staying = rows.filter(({ row }) => row.isConnected);
  for (const { row } of staying) for (const earlier of row.getAnimations()) earlier.cancel();
  const moves = staying.map(({ row, was }) => ({ row, was, now: row.getBoundingClientRect() }));
  for (const { row, was, now } of moves) {
    const [x, y] = [was.left - now.left, was.top - now.top];
    if (Math.hypot(x, y) < 1) continue;
    const frames = { transform: [`translate(${x}px, ${y}px)`, "none"] };
    row.animate(frames, { duration: 450, easing: "ease-out" });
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
  const inRound = (/** @type {DOMStringMap} */ { scene }) => scene === "reveal" || scene === "play";
  if (inRound(after) && !inRound(before) && after.phase === "play") sound("start");
  if (after.scene === "showdown") {
    if (Number(after.counts) > Number(before.counts)) sound("count");
  } else if (after.step !== before.step && /^(place|team|award|prize)-/.test(after.step ?? "")) {
    sound(/^(place|team)-1$/.test(after.step ?? "") ? "winner" : "themed");
  }
}

function reportSound() {
  wall.emit("sound", audio.state === "running");
  wake?.toggleAttribute("hidden", audio.state === "running");
}

/** Browsers allow sound and full screen only after a click or a key. */
function takeTheStage() {
  audio.resume();
  fillTheScreen();
  keepAwake();
}

function fillTheScreen() {
  /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */
  const root = document.documentElement;
  if (!root.requestFullscreen)
    root.webkitRequestFullscreen?.(); // Safari before 16.4
  else if (!document.fullscreenElement) root.requestFullscreen().catch(() => {});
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
burn(sound);
keepUp(latest());
hearBrawl(brawl());
fitNames();
if (!calm.matches) throwConfetti();
