// Building a word by tapping letters, and sending it. A fight never wipes it.

import { readClock } from "../../shared/clock.js";
import { all, byId, find, make, onClick, setText } from "../../shared/dom.js";
import { once } from "../../shared/guard.js";
import { facts } from "../../shared/live.js";
import { toast } from "../../shared/notices.js";
import { _, ngettext } from "../../shared/wording.js";
import { hand, isFree, kept, look, move, redraw, secondsSinceNews } from "./held.js";
import { fill, letterButton } from "./parts.js";

const CHECK_MS = 350;

/** @type {{letter: string, at: number}[]} `at` is its place in the hand, or -1 if it was lost */
let word = [...kept("word")].map((letter) => ({ letter, at: -1 }));
let checked = { word: "", known: true };
let asked = "";

const spelt = () => word.map(({ letter }) => letter).join("");
export const placesInWord = () => word.map(({ at }) => at);
/** @returns {{plain: number, themed: number} | undefined} nothing if it cannot be played */
const worth = () =>
  placesInWord().includes(-1) ? undefined : JSON.parse(facts().points ?? "")[word.length];

function followTheHand() {
  if (hand.status === "scored") word = [];
  for (const one of word) if (hand.letters[one.at] !== one.letter) one.at = -1;
  for (const one of word.filter(({ at }) => at < 0)) {
    one.at = hand.letters.findIndex(
      (held, at) => held === one.letter && !placesInWord().includes(at),
    );
  }
  // Only a fight leaves a gap. Otherwise the word was for a hand that has gone.
  if (placesInWord().includes(-1) && !hand.last_fight) word = [];
  if (kept("word") !== spelt()) kept("word", spelt());
}

function checkSoon() {
  const wanted = worth() ? spelt() : "";
  if (wanted === asked) return;
  asked = wanted;
  setTimeout(async () => {
    if (!wanted || wanted !== asked) return;
    const { ok, data } = await look("/api/hand/check", { word: wanted });
    if (ok) checked = data;
    redraw();
  }, CHECK_MS);
}

/** @returns {[text: string, tone: string]} */
function remark() {
  const { sent, refused } = hand;
  const lost = word.find(({ at }) => at < 0);
  if (sent?.points === null) return [_("The scorer is looking at it. Nobody can fight you."), ""];
  if (sent) return [ngettext("{count} point!", "{count} points!", sent.points), "good"];
  if (lost) return [_("You have lost the {letter}. Tap it to find one.", lost), "bad"];
  if (refused && [refused.word, ""].includes(spelt())) {
    const reasons = {
      unknown: _("{word} was refused: it is not in the dictionary.", refused),
      masked: _("{word} was refused: it is not allowed here.", refused),
      scorer: _("{word} was refused: the scorer does not accept it.", refused),
    };
    return [reasons[/** @type {"scorer"} */ (refused.reason)], "bad"];
  }
  if (!word.length) return [_("Tap your letters to make a word."), "quiet"];
  if (checked.word !== spelt()) return ["", ""];
  return checked.known
    ? [`✓ ${_("In the dictionary")}`, "good"]
    : [_("Not in the dictionary"), "bad"];
}

export function drawWord() {
  followTheHand();
  checkSoon();
  const { letters, sent } = hand;
  fill(byId("letters"), letters, () => letters.map(letterButton));
  for (const [at, tile] of all("#letters .tile").entries()) {
    tile.setAttribute("aria-pressed", String(placesInWord().includes(at)));
  }
  byId("spelt").classList.toggle("hot", Boolean(sent?.themed));
  fill(byId("spelt"), sent ?? word, () =>
    sent
      ? [...sent.word].map((letter) => make("span", "tile", letter))
      : word.map(({ letter, at }) => make("span", at < 0 ? "tile lost" : "tile", letter)),
  );
  const [text, tone] = remark();
  setText(byId("remark"), text);
  byId("remark").className = tone;

  const wait = Math.ceil((hand.wait ?? 0) - secondsSinceNews());
  const isOpen = ["play", "queue"].includes(facts().phase ?? "") && !readClock().countdown;
  for (const button of all("[data-send]")) {
    const points = worth()?.[button.dataset.send === "themed" ? "themed" : "plain"];
    const note = points === undefined ? "" : ngettext("{count} point", "{count} points", points);
    setText(
      find("small", HTMLElement, button),
      wait > 0 ? _("in {seconds} s", { seconds: wait }) : note,
    );
    button.toggleAttribute("disabled", !(worth() && isOpen && isFree()) || wait > 0);
  }
  byId("take-back").toggleAttribute("disabled", !isOpen);
  byId("rub-out").toggleAttribute("disabled", !word.length);
}

/**
 * @param {HTMLElement} button
 * @param {object} fields
 */
const offer = (button, fields) =>
  once(button, async () => {
    const failure = await move("/api/offers", fields);
    if (failure) toast(failure, "bad");
  });

onClick("#letters .tile", (tile) => {
  if (!isFree()) return;
  const at = Number(tile.dataset.at);
  const others = word.filter((one) => one.at !== at);
  word = others.length < word.length ? others : [...word, { letter: hand.letters[at], at }];
  redraw();
});
onClick("#rub-out", () => {
  word.pop();
  redraw();
});
onClick("[data-send]", (button) =>
  offer(button, { word: spelt(), themed: button.dataset.send === "themed" }),
);
onClick("#take-back", (button) => offer(button, { word: "" }));
