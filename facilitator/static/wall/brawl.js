// The fighting in a game on phones: a strip below the board, and a mark on each fighter's row.

import { all, make, untranslated } from "../shared/dom.js";
import { drawFace } from "../shared/face.js";
import { _, ngettext } from "../shared/wording.js";

/**
 * @typedef {object} Brawl
 * @property {{id: number, text: string, face: import("../shared/face.js").Face}[]} recent
 * @property {number[]} fighting
 * @property {string | null} wanted
 * @property {number} version
 */

const READING_MS = 2500; // a large room fights faster than anyone can read

/** @type {Brawl | null} */
let latest = null;
let told = { at: Number.NEGATIVE_INFINITY, what: "" };

/** @param {Brawl | null} brawl from a push, or from the page, which may be the older */
export function hearBrawl(brawl) {
  if (!(brawl && latest) || brawl.version >= latest.version) latest = brawl;
  draw();
}

function draw() {
  const strip = document.getElementById("brawl");
  const { recent = [], fighting = [], wanted = null } = latest ?? {};
  for (const row of all(".board:not(.race) .player")) {
    row.classList.toggle("fighting", fighting.includes(Number(row.dataset.key)));
  }
  if (!strip) return;
  if (!strip.firstChild) {
    strip.append(make("p", "recent"), make("p", "tally"));
    told = { at: Number.NEGATIVE_INFINITY, what: "?" };
  }
  const [line, tally] = strip.children;
  const what = recent.map(({ text }) => text).join();
  if (what !== told.what && performance.now() > told.at + READING_MS) {
    told = { at: what ? performance.now() : told.at, what };
    const said = recent.map(({ face, text }) =>
      untranslated(make("span", "", drawFace(face, true), text)),
    );
    line.replaceChildren(...(what ? said : [_("Walk up to someone, and fight!")]));
  }
  const count = fighting.length;
  tally.replaceChildren(
    ...(count ? [make("b", "", ngettext("{count} fighting", "{count} fighting", count))] : []),
    ...(wanted ? [make("span", "", _("Most wanted")), make("span", "tile hot", wanted)] : []),
  );
}

setInterval(() => latest && draw(), READING_MS / 5);
