// The referee's line under the word. It never holds anything up, and is blank when offline.

import { send } from "../api.js";
import { byId, make } from "../dom.js";

let asked = "";

/**
 * @param {string} word
 * @param {number} round
 */
export async function advise(word, round) {
  const call = `GET /api/check?word=${word}&round=${round}`;
  if (call === asked) return;
  asked = call;
  byId("advice").replaceChildren();
  if (word.length < 2) return;
  const { ok, data } = await send(call, undefined, { seconds: 3 });
  if (!ok || call !== asked) return;
  const { status, meaning, base, fits, ruling, suggestions, masked } = data;
  const verdict = { word: "✓ Word", rare: "✓ Rare word" }[/** @type {"word"} */ (status)];
  const notes = [make("b", verdict ? "known" : "unknown", verdict ?? "? Not in the dictionary")];
  if (meaning) notes.push(make("span", "", base ? `${base}: ${meaning}` : meaning));
  if (suggestions.length) notes.push(make("span", "", `Near: ${suggestions.join(", ")}`));
  if (ruling) {
    const side = ruling.themed ? "on theme ×2" : "off theme";
    notes.push(make("b", ruling.themed ? "fits" : "", `${ruling.word} was ruled ${side}`));
  } else if (fits) notes.push(make("b", "fits", "Likely fits ×2"));
  if (masked) notes.push(make("span", "", "Masked on the wall"));
  byId("advice").replaceChildren(...notes);
}
