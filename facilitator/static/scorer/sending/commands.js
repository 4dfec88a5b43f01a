// Puts commands in the outbox, and says what becomes of the last one.

import { steadily } from "../../shared/guard.js";
import { _, ngettext } from "../../shared/wording.js";
import { holder } from "../players/merges.js";
import { resolved } from "../players/newcomers.js";
import * as sheet from "../sheet.js";
import { totals } from "../totals.js";
import { inverse, samePlace, sameWord } from "./changes.js";
import { deliver, sendable } from "./delivery.js";
import { isEarly } from "./early.js";
import { isOffering, say } from "./echo.js";
import * as outbox from "./outbox.js";
import { headline, mainOf, sideEffects } from "./phrases.js";

/** @typedef {import("./changes.js").Change} Change */
/** @typedef {"" | "undone" | "redone"} Prefix */

/** @type {{item: outbox.Item, prefix: Prefix, reversal: import("./echo.js").Reversal} | null} */
let last = null;

/** @type {Change[]} what this page put in each place, latest first */
const own = [];

export const redraw = () => document.dispatchEvent(new Event("redraw"));

export const flush = deliver((item, outcome) => {
  steadily(() => {
    tell(item, outcome);
    if (item.walkUp)
      document.dispatchEvent(new CustomEvent("walk-up", { detail: [item, outcome] }));
    redraw();
  });
  if (!outcome.delay) document.dispatchEvent(new Event("written"));
});

/** @param {import("./changes.js").Place} place */
export const isOwn = (place) =>
  sameWord(own.find((change) => samePlace(resolved(change), place))?.now, sheet.at(place));

/**
 * One that the sheet already shows to be in conflict is held at once, even offline.
 * @param {string} event
 * @param {Change[]} asked
 * @param {Prefix} [prefix]
 */
export function submit(event, asked, prefix = "") {
  const changes = asked.map(resolved).map((change) => (prefix ? change : sheet.withOwner(change)));
  const conflicts = event === sheet.event && changes.some(sheet.contradicts);
  const refusal = conflicts ? { code: "entry_changed", message: "" } : undefined;
  const delay = outbox.waiting(event).find((earlier) => earlier.delay)?.delay;
  const item = outbox.add({ event, changes, restore: Boolean(prefix), refusal });
  if (!refusal) remember(changes);
  follow(item, prefix);
  flush();
  const isStuck = delay || event !== sheet.event || !sendable().some(({ key }) => key === item.key);
  const isKept = outbox.stored(item); // unless it has just cancelled a word that was waiting
  tell(item, refusal || (isStuck && isKept) ? { refusal, delay: _("No link.") } : undefined);
  redraw();
}

/**
 * @param {Prefix} prefix
 * @param {Change[]} changes
 */
function prefixed(prefix, changes) {
  const said = prefix === "undone" ? _("Undone.") : _("Redone.");
  return prefix ? `${said} ${headline(changes)}` : headline(changes);
}

/** @param {Change[]} changes */
function remember(changes) {
  own.unshift(...changes);
}

/**
 * @param {outbox.Item} item
 * @param {Prefix} prefix
 */
function follow(item, prefix) {
  const undone = prefix === "undone";
  /** @type {import("./echo.js").Reversal} */
  const reversal = undone
    ? { label: "Redo", act: () => submit(item.event, inverse(item.changes), "redone") }
    : { label: "Undo", act: () => undo(item) };
  last = { item, prefix, reversal };
  say(prefixed(prefix, item.changes), _("Sending…"), "waiting", reversal);
}

/** @param {outbox.Item} item */
function undo(item) {
  const back = inverse(item.changes).map(resolved);
  const stored = outbox.stored(item);
  if (!stored || stored.tried) return submit(item.event, back, "undone");
  // It never left, so the wall need not show it come and go.
  outbox.discard(stored);
  remember(back);
  follow({ ...item, changes: back }, "undone");
  say(prefixed("undone", back), sideEffects(back, true), "", last?.reversal);
  redraw();
}

/**
 * @param {outbox.Item} item
 * @param {import("./delivery.js").Outcome} [outcome]
 */
function tell(item, outcome) {
  if (!last || !outcome || !isOffering(last.reversal)) return;
  // A delay also holds up everything behind it.
  if (item.key !== last.item.key && !(outcome.delay && outbox.stored(last.item))) return;
  const { prefix, reversal } = last;
  const changes = last.item.changes.map(resolved);
  const main = mainOf(changes);
  const isNew = !prefix && changes.length === 1 && !main.was && !main.now?.parked;
  const more = isNew ? _("Collect the cards.") : sideEffects(changes, prefix === "undone");
  if (outcome.refusal) {
    const unchanged = prefix ? _("Nothing was changed.") : _("Not counted.");
    return say(unchanged, _("Answer the red box above."), "bad");
  }
  if (outcome.delay || outcome.early) {
    const total = last.item.event === sheet.event && totals().get(holder(main));
    const notes = [
      _("Unsent."),
      more,
      main.now &&
        typeof total === "number" &&
        ngettext("{count} point so far.", "{count} points so far.", total),
      main.now && (outcome.early || isEarly(main)) && _("It waits for its round."),
    ];
    return say(prefixed(prefix, changes), notes.filter(Boolean).join(" "), "waiting", reversal);
  }
  const total = outcome.totals?.[item.changes.findIndex(({ player }) => player === main.player)];
  const saved = main.now && total !== undefined ? _("Total {total}.", { total }) : _("Saved.");
  const late = outcome.finale ? `${_("The finale has begun: the host is told.")} ` : "";
  say(prefixed(prefix, changes), `${saved} ${late}${more}`, late ? "waiting" : "good", reversal);
}
