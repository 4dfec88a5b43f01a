// A fight, from typing the code to the letters flying across.

import { all, byId, find, onClick, setText } from "../../shared/dom.js";
import { once } from "../../shared/guard.js";
import { _ } from "../../shared/wording.js";
import { commentary } from "./commentary.js";
import { canFight, hand, kept, look, move, redraw, secondsSinceNews } from "./held.js";
import { fill, letterButton, portrait, showStage } from "./parts.js";
import { placesInWord } from "./word.js";

const BEAT_MS = 450;
const LINGER_MS = 4500; // a result that was watched then goes by itself
const NEWS_SECONDS = 120; // one that was missed is shown for this long after
const JUST_NOW_SECONDS = 3;
const CODE_LENGTH = all("#typed i").length;
const arena = find("#arena", HTMLDialogElement);

/** @type {{code: string, wanted: string, rival?: import("./held.js").Player} | null} */
let draft = null;
let picked = { theirs: -1, mine: -1 };
let trouble = "";
let dismissed = kept("fight");
let seen = { id: 0, reveals: 0, at: Number.NEGATIVE_INFINITY };
let endedAt = 0;
let isFirstDraw = true;

/**
 * @param {string} wanted the letter to offer first
 * @param {string} [code]
 */
export function challenge(wanted, code = "") {
  [draft, trouble] = [{ code: "", wanted }, ""];
  type(code);
}

/** @param {string} digits */
async function type(digits) {
  const asking = draft;
  if (!asking || asking.code.length === CODE_LENGTH) return;
  asking.code = digits === "Backspace" ? asking.code.slice(0, -1) : asking.code + digits;
  trouble = "";
  redraw();
  if (asking.code.length < CODE_LENGTH) return;
  const { ok, data } = await look("/api/fights/rival", { code: asking.code });
  if (draft !== asking) return;
  if (ok) {
    asking.rival = data;
    picked = { theirs: data.letters.indexOf(asking.wanted), mine: -1 };
  } else [asking.code, trouble] = ["", data.error.message];
  redraw();
}

function fightOnShow() {
  const last = hand.last_fight;
  const isNews = last && String(last.id) !== dismissed && (last.seconds_ago ?? 0) < NEWS_SECONDS;
  return hand.fight ?? (isNews ? last : null);
}

/** @param {import("./held.js").Fight} fight */
function noteNews(fight) {
  const reveals = fight.bout - 1 + Number(fight.won !== null);
  const isLive = !isFirstDraw && (fight.seconds_ago ?? 0) < JUST_NOW_SECONDS;
  if (fight.id !== seen.id) {
    seen = { id: fight.id, reveals: 0, at: Number.NEGATIVE_INFINITY };
    [draft, picked, trouble, endedAt] = [null, { theirs: -1, mine: -1 }, "", 0];
    if (fight.role === "defender" && isLive) navigator.vibrate?.([250, 100, 250, 100, 250]);
  }
  if (reveals > seen.reveals) {
    [seen.reveals, trouble] = [reveals, ""];
    if (isLive) {
      seen.at = performance.now();
      navigator.vibrate?.([40, BEAT_MS - 40, 40, BEAT_MS - 40, 160]);
      for (const beat of [1, 2]) setTimeout(redraw, beat * BEAT_MS + 5);
    }
  }
  if (fight.stage === "over") endedAt ||= isLive ? performance.now() : Number.POSITIVE_INFINITY;
}

/**
 * @param {import("./held.js").Fight} fight
 * @returns {string} which the parts of the arena name in `data-in`
 */
function stageOf({ stage, thrown, won, bout }) {
  const beat = Math.floor((performance.now() - seen.at) / BEAT_MS);
  if (beat < 2) return ["one", "two"][beat];
  if (stage === "throw") return thrown ? "thrown" : bout > 1 ? "again" : "throw";
  if (stage === "over") return "over";
  return won && beat >= 5 ? "swap" : "shown";
}

function dismiss() {
  if (hand.fight) return;
  dismissed = String(hand.last_fight?.id ?? "");
  kept("fight", dismissed);
  draft = null;
}

export function drawArena() {
  const news = fightOnShow();
  if (news) noteNews(news);
  if (news && endedAt && performance.now() > endedAt + LINGER_MS) dismiss();
  if (!canFight()) draft = null;
  isFirstDraw = false;
  const fight = fightOnShow();
  if (!(fight || draft)) return arena.close();

  const stage = fight ? stageOf(fight) : draft?.rival ? "choose" : "code";
  const rival = fight?.rival ?? draft?.rival;
  const isDecided = ["shown", "swap", "over"].includes(stage) && fight?.won !== null;
  showStage(arena, stage);
  arena.dataset.role = fight?.role ?? "";
  arena.dataset.result = isDecided ? (fight?.won ? "won" : "lost") : "";
  const [title, line] = commentary(stage, fight);
  setText(byId("arena-title"), title);
  setText(byId("arena-line"), hand.paused ? _("The game is paused.") : trouble || line);
  byId("arena-line").classList.toggle("bad", Boolean(trouble));
  for (const [at, box] of all("#typed i").entries()) setText(box, draft?.code[at] ?? "");
  if (rival) {
    const happy = arena.dataset.result === "lost";
    fill(byId("rival"), [rival.number, rival.name, happy], () => portrait(rival, happy));
    drawPickers(rival.letters, stage);
  }
  if (fight) drawFight(fight, stage);
  if (arena.open) return;
  arena.showModal();
  byId("arena-title").focus();
}

/**
 * @param {string[]} theirs
 * @param {string} stage
 */
function drawPickers(theirs, stage) {
  for (const [side, letters] of Object.entries({ theirs, mine: hand.letters })) {
    fill(byId(side), letters, () => letters.map(letterButton));
    for (const [at, tile] of all(".tile", byId(side)).entries()) {
      tile.setAttribute("aria-pressed", String(at === picked[side === "mine" ? side : "theirs"]));
      tile.classList.toggle("needed", side === "mine" && placesInWord().includes(at));
    }
  }
  const isReady = ["throw", "again"].includes(stage) || Math.min(picked.theirs, picked.mine) >= 0;
  for (const button of all("[data-throw], #swap")) {
    button.toggleAttribute("disabled", !isReady || Boolean(hand.paused));
  }
}

/**
 * @param {import("./held.js").Fight} fight
 * @param {string} stage
 */
function drawFight(fight, stage) {
  const shown = ["again", "shown", "over"].includes(stage) ? fight.shown : null;
  byId("their-throw").dataset.shape = shown?.theirs ?? "rock";
  byId("my-throw").dataset.shape = shown?.mine ?? "rock"; // the rival can see this screen
  const isMine = fight.role === "challenger";
  const [got, gave] = isMine ? [fight.want, fight.give] : [fight.give, fight.want];
  const traded =
    stage === "over" ? fight.swap : ["shown", "swap"].includes(stage) ? null : { got, gave };
  setText(byId("coming"), traded?.got ?? "");
  setText(byId("going"), traded?.gave ?? "");
  const left = fight.seconds_left - (hand.paused ? 0 : secondsSinceNews());
  setText(byId("fight-clock"), String(Math.max(0, Math.ceil(left))));
}

/**
 * @param {string} path
 * @param {object} fields
 */
const act = (path, fields) =>
  once(byId("arena-moves"), async () => {
    const before = [seen.id, seen.reveals].join();
    const failure = await move(path, fields);
    // If the fight has moved on meanwhile, the screen says so better.
    const isSame = draft || (hand.fight && before === [seen.id, seen.reveals].join());
    trouble = isSame ? failure : "";
    redraw();
  });

onClick("[data-digit]", (key) => type(key.dataset.digit ?? ""));
onClick("#theirs .tile, #mine .tile", (tile) => {
  picked[tile.closest("#mine") ? "mine" : "theirs"] = Number(tile.dataset.at);
  redraw();
});
onClick("[data-throw]", ({ dataset: { throw: shape } }) => {
  const { fight, letters } = hand;
  if (fight) return act("/api/fights/throw", { shape, fight: fight.id, bout: fight.bout });
  const [want, give] = [draft?.rival?.letters[picked.theirs], letters[picked.mine]];
  return act("/api/fights", { code: draft?.code, want, give, shape });
});
onClick("#swap, #no-swap", ({ id }) => {
  const { fight, letters } = hand;
  const swap = { take: fight?.rival.letters[picked.theirs], give: letters[picked.mine] };
  act("/api/fights/swap", { fight: fight?.id, ...(id === "swap" ? swap : {}) });
});
onClick("[data-leave]", () => {
  dismiss();
  redraw();
});
// Escape, or Android's Back. In a fight the arena opens again at the next drawing.
arena.addEventListener("cancel", dismiss);
arena.addEventListener("keydown", ({ key }) => /^(\d|Backspace)$/.test(key) && type(key));
