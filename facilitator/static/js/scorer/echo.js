// Says what became of the last entry, and takes it back on request.

import { byId, make } from "../dom.js";
import * as outbox from "./outbox.js";

/** @type {outbox.Item | null} */
let last = null;

/**
 * @param {string} headline
 * @param {string} detail
 * @param {string} [tone]
 */
export function say(headline, detail, tone = "") {
  byId("echo").replaceChildren(make("b", tone, headline), " ", make("span", "", detail));
}

/** @param {outbox.Item} item */
export function follow(item) {
  last = item;
  const delay = outbox.items().find((earlier) => earlier.delay && !earlier.refusal)?.delay;
  echo(item, delay ? { delay } : undefined);
}

/**
 * @param {outbox.Item} item
 * @param {import("./delivery.js").Outcome} [outcome] absent until the laptop has been tried
 */
export function echo(item, outcome) {
  // A delay also holds up everything behind it.
  const behind = outcome?.delay && outbox.items().some(({ key }) => key === last?.key);
  if (!last || (item.key !== last.key && !behind)) return;
  const { entry, name, kind } = last;
  const points = `${outbox.pointsFor(entry)} points${entry.themed ? " (×2)" : ""}`;
  const fate = kind === "void" ? "taken back" : entry.parked ? "parked for the host" : points;
  const headline = `${name}: ${entry.word}, ${fate}.`;
  const collect = kind === "score" && !entry.parked ? "Collect the cards." : "";
  if (!outcome) say(headline, "Sending…", "waiting");
  else if (outcome.delay) say(headline, `Unsent. ${collect}`, "waiting");
  else if (outcome.refusal) say("Not counted.", outcome.refusal.message, "bad");
  else say(headline, kind === "void" ? "Saved." : `Total ${outcome.total}. ${collect}`, "good");
  byId("undo").toggleAttribute("disabled", kind === "void" || Boolean(outcome?.refusal));
}

export function undo() {
  if (!last) return;
  const { entry, name, was } = last;
  const back = was ? { entry: was, was: entry } : { entry };
  follow(outbox.add({ kind: was ? "edit" : "void", name, after: last, ...back }));
}
