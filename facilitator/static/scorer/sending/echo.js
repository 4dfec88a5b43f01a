// The message about the last thing done, and the button that reverses exactly that thing.

import { byId, make } from "../../shared/dom.js";
import { fitText } from "../../shared/fit.js";
import { _ } from "../../shared/wording.js";

/**
 * @typedef {object} Reversal
 * @property {"Undo" | "Redo"} label
 * @property {() => unknown} act
 */

/** @type {Reversal | undefined} */
let reversal;
let said = 0;

/**
 * @param {string} headline
 * @param {string} detail
 * @param {"good" | "bad" | "waiting" | ""} [tone]
 * @param {Reversal} [reverse]
 */
export function say(headline, detail, tone = "", reverse = undefined) {
  if (reverse !== reversal || !reverse) said += 1;
  reversal = reverse;
  byId("echo").replaceChildren(make("b", tone, headline), " ", make("span", "", detail));
  const button = byId("undo");
  button.textContent = reverse?.label === "Redo" ? _("Redo") : _("Undo");
  button.dataset.means = `reverse ${said}`;
  button.toggleAttribute("disabled", !reverse);
  fitText();
}

/** @param {Reversal} reverse */
export const isOffering = (reverse) => reverse === reversal;

/** @param {Reversal["label"]} [only] */
export function reverse(only) {
  if (!only || reversal?.label === only) reversal?.act();
}
