// Shows what the outbox still holds, and offers a way out of each refusal.

import { byId, make } from "../dom.js";
import { facts } from "../live.js";
import { follow } from "./echo.js";
import * as outbox from "./outbox.js";

/**
 * @typedef {object} Desk
 * @property {() => void} changed
 * @property {(item: outbox.Item) => void} enterAgain
 */

let drawn = "";

/** @param {Desk} desk */
export function drawTray(desk) {
  const held = outbox.items();
  const stuck = held.filter((item) => item.refusal || item.entry.event !== facts().event);
  const unsent = held.filter((item) => !stuck.includes(item));
  const delay = unsent.find((item) => item.delay)?.delay;
  // Redrawing an unchanged tray would pull a button from under a finger.
  const wanted = JSON.stringify([stuck, delay && unsent]);
  if (wanted === drawn) return;
  drawn = wanted;
  const rows = stuck.map((item) => refused(item, desk));
  if (delay) {
    const safety = outbox.survivesReload() ? "kept on this device" : "so do not reload this page";
    const summary = make("summary", "", `${unsent.length} unsent, ${safety}. ${delay}`);
    // Folded, because a long outage must not crowd out the players.
    const list = make("p", "", unsent.map(describe).join("; "));
    rows.push(make("li", "unsent", make("details", "", summary, list)));
  }
  byId("tray").replaceChildren(...rows);
}

/**
 * @param {outbox.Item} item
 * @param {Desk} desk
 */
function refused(item, desk) {
  const { entry, refusal, kind, name, target } = item;
  const why = refusal?.message ?? "It belongs to another event, and is sent if that one returns.";
  const row = make(
    "li",
    "refused",
    make("p", "", make("b", "", `Not counted: ${describe(item)}. `), why),
  );

  /**
   * @param {string} label
   * @param {() => void} [act]
   */
  function offer(label, act) {
    const button = make("button", "", label);
    button.onclick = () => {
      act?.();
      outbox.discard(item);
      desk.changed();
    };
    row.append(button);
  }

  const existing = refusal?.existing;
  if (existing) {
    offer(`Keep ${existing.word} (${existing.points})`);
    offer(
      kind === "void" ? "Void it" : `Replace with ${entry.word} (${outbox.pointsFor(entry)})`,
      () => {
        const { word, points } = existing;
        const was = { ...entry, word, themed: points > word.length, parked: points === 0 };
        follow(
          outbox.add({ kind: kind === "void" ? kind : "edit", entry, name, target: existing, was }),
        );
        // A word moved onto an occupied place must also leave where it was.
        if (target && target.id !== existing.id) outbox.add({ kind: "void", entry, name, target });
      },
    );
  } else {
    if (refusal && kind !== "void") offer("Enter it again", () => desk.enterAgain(item));
    offer("Discard");
  }
  return row;
}

/** @param {outbox.Item} item */
function describe({ kind, entry, name }) {
  return `${kind === "void" ? "voiding " : ""}${entry.word} for ${name}, round ${entry.round}`;
}
