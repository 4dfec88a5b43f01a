// A player's own page, in a game on phones.

import { byId, setText } from "../../shared/dom.js";
import { steadily } from "../../shared/guard.js";
import { facts } from "../../shared/live.js";
import { keepCurrent } from "../own_page.js";
import { drawArena } from "./arena.js";
import { closeFinderIfBusy } from "./finder.js";
import { askAgain, canFight, hand, hear, isFree, secondsSinceNews } from "./held.js";
import { fill, portrait, showStage } from "./parts.js";
import { drawWord } from "./word.js";

const TICK_MS = 250;
const QUIET_SECONDS = 2; // a socket takes far longer than this to show that it is dead
let askedAt = 0;

function draw() {
  const play = document.getElementById("play");
  if (!play) return; // the game has gone over to cards, and this page is about to reload
  play.hidden = !hand.code || facts().phase === "finale";
  showStage(play, isFree() || hand.fight ? "free" : hand.status);
  const happy = hand.status === "scored";
  if (hand.code) fill(byId("me"), [hand.name, hand.face, happy], () => portrait(hand, happy));
  setText(byId("code"), hand.code ?? "");
  byId("fight").toggleAttribute("disabled", !canFight());
  drawWord();
  closeFinderIfBusy();
  drawArena();
}

keepCurrent({
  query() {
    askedAt = performance.now();
    return {};
  },
  hears: { hand: (told) => told.event === facts().event && steadily(() => hear(told)) },
  updated: () => hear(JSON.parse(facts().hand ?? ""), askedAt),
});
document.addEventListener("redraw", draw);
setInterval(draw, TICK_MS);
setInterval(() => hand.fight && secondsSinceNews() > QUIET_SECONDS && askAgain(), 1000);
draw();
