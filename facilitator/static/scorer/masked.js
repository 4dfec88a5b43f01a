// With the stricter word filter, asks before a word that the wall would mask is counted.

import { choose } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { say } from "./sending/echo.js";
import * as sheet from "./sheet.js";

/**
 * Cancelling the question does neither, and leaves the word in hand.
 * @param {import("./sending/changes.js").Word} now
 * @param {import("./sending/changes.js").Word | null} was
 * @param {{count: () => void, refuse: () => void}} ways
 */
export async function vet({ word, parked }, was, { count, refuse }) {
  const countsAlready = was?.word === word && !was.parked;
  if (parked || countsAlready || !sheet.warnAbout.has(word)) return count();
  const question = _("The word filter catches {word}. If it counts, the wall shows only stars.", {
    word,
  });
  const choice = await choose(question, [_("Refuse it"), _("Count it anyway")]);
  if (choice === 1) count();
  if (choice !== 0) return;
  refuse();
  say(
    _("{word} is refused.", { word }),
    _("The player keeps the cards, and may try another word."),
    "waiting",
  );
}
