// The referee's line under the word. It never holds anything up, and is blank when offline.

import { send } from "../shared/api.js";
import { byId, make } from "../shared/dom.js";
import { _ } from "../shared/wording.js";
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
  const notes = [];
  if (status === "unknown") notes.push(make("b", "unknown", `? ${_("Not in the dictionary")}`));
  else if (status !== "unchecked") {
    notes.push(make("b", "known", `✓ ${status === "rare" ? _("Rare word") : _("Word")}`));
  }
  if (meaning) notes.push(make("span", "", base ? `${base}: ${meaning}` : meaning));
  if (suggestions.length)
    notes.push(make("span", "", _("Near: {words}", { words: suggestions.join(", ") })));
  if (ruling) {
    const ruled = ruling.themed
      ? _("{word} was ruled on theme {double}", { word: ruling.word, double: ON_THEME })
      : _("{word} was ruled off theme", { word: ruling.word });
    notes.push(make("b", ruling.themed ? "fits" : "", ruled));
  } else if (fits) notes.push(make("b", "fits", _("Likely fits {double}", { double: ON_THEME })));
  if (fits === false) notes.push(make("b", "unknown", _("Not on the list")));
  if (masked) notes.push(make("span", "", _("Masked on the wall")));
  byId("advice").replaceChildren(...notes);
}
