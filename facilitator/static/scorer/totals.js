// Everyone's total with this tablet's unsent words, for when the wall cannot show them.

import { byId, make, onClick } from "../shared/dom.js";
import { openDialog } from "../shared/notices.js";
import { current } from "./players/merges.js";
import { pointsFor } from "./rules.js";
import { who } from "./sending/phrases.js";
import * as sheet from "./sheet.js";

/** @returns {Map<number, number>} by player */
export function totals() {
  const sums = new Map(sheet.players.map(({ number, total }) => [number, total]));
  for (const { round, player, was, now } of sheet.uncounted()) {
    const [before, after] = [was, now].map(
      (played) => (played && !played.parked && pointsFor(played, round)) || 0,
    );
    sums.set(current(player), (sums.get(current(player)) ?? 0) - before + after);
  }
  return sums;
}

function list() {
  const sums = totals();
  const rows = sheet.players
    .map((player) => ({ ...player, total: sums.get(player.number) ?? 0 }))
    .filter(({ left, total }) => !left || total)
    .sort((a, b) => b.total - a.total)
    .map(({ name, number, total }) =>
      make(
        "li",
        "",
        make("bdi", "", who({ name, player: number })),
        " ",
        make("b", "", `${total}`),
      ),
    );
  byId("totals-list").replaceChildren(...rows);
}

export function drawTotals() {
  if (byId("totals").hasAttribute("open")) list();
}

onClick("#open-totals", () => {
  list();
  openDialog("totals");
});
