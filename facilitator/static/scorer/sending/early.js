// Words for rounds that the laptop has not started. They wait in the outbox until it has.

import * as sheet from "../sheet.js";
import * as outbox from "./outbox.js";

/** @param {import("./changes.js").Place} place */
export const isEarly = ({ round }) => round > sheet.rounds.length;

/** @returns {Map<number, number>} how many wait for each round, earliest first */
export function byRound() {
  const early = outbox.waiting(sheet.event).flatMap(({ changes }) => changes.filter(isEarly));
  const counts = new Map();
  for (const { round } of early.sort((a, b) => a.round - b.round))
    counts.set(round, (counts.get(round) ?? 0) + 1);
  return counts;
}

/** For the laptop, which tells the host. */
export const report = () => ({
  held_in: sheet.event,
  held: [...byRound()].map((pair) => pair.join(":")).join(),
});
