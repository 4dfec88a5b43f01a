// The referee's line under the word. It never holds anything up, and is blank when offline.

import { send } from "../api.js";
import { byId, make } from "../dom.js";
import { ON_THEME, worth } from "./rules.js";

let asked = "";

/**
 * @param {string} word
 * @param {number} round
 * @param {string} [warning] takes the advice's place
 */
export async function advise(word, round, warning) {
  const call = warning || `GET /api/check?word=${word}&round=${round}`;
  if (call === asked) return;
  asked = call;
  byId("advice").replaceChildren(...(warning ? [make("b", "bad", warning)] : []));
  if (warning || !worth(word, round)) return;
  const { ok, data } = await send(call, undefined, { seconds: 3 });
  if (!ok || call !== asked) return;
  const { status, meaning, base, fits, ruling, suggestions, masked } = data;
  const verdict = { word: "✓ Word", rare: "✓ Rare word" }[/** @type {"word"} */ (status)];
  const notes = [make("b", verdict ? "known" : "unknown", verdict ?? "? Not in the dictionary")];
  if (meaning) notes.push(make("span", "", base ? `${base}: ${meaning}` : meaning));
  if (suggestions.length) notes.push(make("span", "", `Near: ${suggestions.join(", ")}`));
  if (ruling) {
    const side = ruling.themed ? `on theme ${ON_THEME}` : "off theme";
    notes.push(make("b", ruling.themed ? "fits" : "", `${ruling.word} was ruled ${side}`));
  } else if (fits) notes.push(make("b", "fits", `Likely fits ${ON_THEME}`));
  if (masked) notes.push(make("span", "", "Masked on the wall"));
  byId("advice").replaceChildren(...notes);
}
