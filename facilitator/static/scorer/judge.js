// The scorer's screen in a game on phones. Keys judge the top word.

import { goLive } from "../shared/live.js";
import { isHostControl } from "./hosting.js";

const STILL_HERE_MS = 3000; // or the laptop gives this screen's words to another scorer

const { refresh } = goLive({ hello: { screen: "scorer" } });
setInterval(() => document.hidden || refresh(), STILL_HERE_MS);

/** @param {KeyboardEvent} press */
function buttonFor({ key, shiftKey, ctrlKey, metaKey, target }) {
  if (ctrlKey || metaKey) return key === "z" ? "#undo" : "";
  if (key.toLowerCase() === "x") return "[data-verdict=refuse]";
  const presses =
    target instanceof Element && target.matches("button, a") && !isHostControl(target);
  return key === "Enter" && !presses ? `[data-verdict=${shiftKey ? "themed" : "plain"}]` : "";
}

document.addEventListener("keydown", (press) => {
  const wanted = !document.querySelector("dialog[open]") && buttonFor(press);
  const button = wanted && document.querySelector(wanted);
  if (button instanceof HTMLElement && !button.hasAttribute("aria-disabled")) button.click();
});
