// Shows what the outbox still holds, and offers a way out of each refusal and mix-up.

import { newKey } from "../../shared/api.js";
import { byId, make } from "../../shared/dom.js";
import { _, ngettext } from "../../shared/wording.js";
import { askForPlace } from "../dialogs.js";
import { aboutStray, homeOf, moveLabel, notices } from "../players/mix_ups.js";
import { commandsFor } from "../players/newcomers.js";
import { ON_THEME, worth } from "../rules.js";
import * as sheet from "../sheet.js";
import { combined, samePlace, sameWord } from "./changes.js";
import { flush, redraw, submit } from "./commands.js";
import { sendable } from "./delivery.js";
import { byRound } from "./early.js";
import { say } from "./echo.js";
import * as outbox from "./outbox.js";
import { inPoints, mainOf, numbered, obstacle, priced, summary, who } from "./phrases.js";

/** @typedef {import("./changes.js").Change} Change */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [about] in place of the whole command, where that would suggest an answer
 * @property {string} why
 * @property {Record<string, () => unknown>} choices by label
 */

/** @type {Map<string, HTMLElement>} an unchanged row is kept, since a finger may be on its button */
let rows = new Map();

export function drawTray() {
  const unsent = outbox.waiting(sheet.event);
  const held = outbox.items().filter((item) => item.refusal || item.event !== sheet.event);
  const drawn = new Map();
  for (const item of held.reverse()) {
    const question = questionAbout(item);
    if (held.length > 1)
      question.title += ` (${_("{number} of {all}", { number: drawn.size + 1, all: held.length })})`;
    const id = JSON.stringify([
      item.key,
      question.title,
      question.why,
      Object.keys(question.choices),
    ]);
    drawn.set(id, rows.get(id) ?? heldRow(item, question));
  }
  for (const { player, title, why, choices } of notices()) {
    const id = JSON.stringify([title, why, Object.keys(choices)]);
    drawn.set(id, rows.get(id) ?? askingRow("mix-up", `mix-up ${player}`, { title, why, choices }));
  }
  const delay = whyUnsent();
  if (delay) {
    const id = JSON.stringify([delay, unsent.map(({ key }) => key)]);
    drawn.set(id, rows.get(id) ?? unsentRow(unsent, delay));
  }
  if ([...drawn.keys()].join() !== [...rows.keys()].join()) {
    byId("tray").replaceChildren(...drawn.values());
  }
  rows = drawn;
}

function whyUnsent() {
  const offline = document.body.classList.contains("offline") ? _("No link.") : "";
  const rounds = [...byRound().keys()];
  const awaited = ngettext(
    "The host has to start or add round {rounds}.",
    "The host has to start or add rounds {rounds}.",
    rounds.length,
    { rounds: rounds.join(", ") },
  );
  const delay = sendable().find((item) => item.delay)?.delay ?? offline;
  return [delay, rounds.length && awaited].filter(Boolean).join(" ");
}

/**
 * @param {outbox.Item[]} unsent
 * @param {string} delay
 */
function unsentRow(unsent, delay) {
  const totals = Object.assign(make("button", "", _("Totals")), { id: "open-totals" });
  if (!unsent.length) return make("li", "cut-off", make("p", "", delay), totals);
  const safety = outbox.survivesReload()
    ? ngettext(
        "{count} unsent, kept on this device.",
        "{count} unsent, kept on this device.",
        unsent.length,
      )
    : ngettext(
        "{count} unsent, so do not reload this page.",
        "{count} unsent, so do not reload this page.",
        unsent.length,
      );
  const count = make("summary", "", `${safety} ${delay}`);
  // Collapsed, because a long outage must not crowd out the players.
  const list = make("p", "", unsent.map(summary).join("; "));
  return make("li", "cut-off unsent", make("details", "", count, list), totals);
}

/**
 * @param {outbox.Item} item
 * @param {Question} question
 */
function heldRow(item, question) {
  const title = _("{title}: {command}.", {
    title: question.title,
    command: question.about ?? summary(item),
  });
  return askingRow("refused", item.key, { ...question, title });
}

/**
 * @param {string} kind
 * @param {string} key
 * @param {Question} question
 */
function askingRow(kind, key, { title, why, choices }) {
  const row = make("li", kind, make("p", "", make("b", "", title, " "), why));
  row.dataset.key = key;
  for (const [label, act] of Object.entries(choices)) {
    const button = make("button", "", label);
    button.onclick = act;
    row.append(button);
  }
  return row;
}

/**
 * @param {outbox.Item} item
 * @returns {Question}
 */
function questionAbout(item) {
  const { refusal, changes } = item;
  const discard = { [_("Discard")]: () => drop(item) };
  if (!refusal || item.event !== sheet.event) {
    const why = _("It belongs to another event, and is sent if that one returns.");
    return { title: _("Not counted"), why, choices: discard };
  }
  if (item.walkUp) return whoIsThis(item, item.walkUp, refusal);
  if (["second_word", "entry_changed"].includes(refusal.code)) return whichStands(item);
  if (refusal.code === "whose_word") return whoseWord(item, refusal);
  const { now } = mainOf(changes);
  if (refusal.code === "theme_changed" && now) {
    /** @param {{themed: boolean, parked: boolean}} verdict */
    const rule = (verdict) => () =>
      resend(item, (change) => {
        if (change.round !== refusal.round) return change;
        return {
          ...change,
          theme: refusal.theme,
          now: change.now && { ...change.now, ...verdict },
        };
      });
    const points = worth(now.word, mainOf(changes).round);
    const choices = {
      [inPoints(points?.plain)]: rule({ themed: false, parked: false }),
      [`${ON_THEME}: ${points?.themed}`]: rule({ themed: true, parked: false }),
      [_("Ask the host")]: rule({ themed: false, parked: true }),
      ...discard,
    };
    return { title: _("Held for a ruling"), why: refusal.message, choices };
  }
  const again = now ? { [_("Enter it again")]: () => enterAgain(item) } : undefined;
  return { title: _("Not counted"), why: refusal.message, choices: { ...again, ...discard } };
}

/**
 * Discarding a walk-up loses no word: the tray then asks whose each one is.
 * @param {outbox.Item} item
 * @param {outbox.WalkUp} walkUp
 * @param {outbox.Refusal} refusal
 * @returns {Question}
 */
function whoIsThis(item, walkUp, refusal) {
  /** @param {object} fields */
  const answer = (fields) => () => {
    const answered = { ...walkUp, answers: { ...walkUp.answers, ...fields } };
    // The old key would only fetch the old refusal.
    outbox.keep({ ...item, key: newKey(), walkUp: answered, refusal: undefined, tried: false });
    outbox.discard(item);
    redraw();
    flush();
  };
  /** @type {Question["choices"]} */
  const choices = {};
  for (const { label, fields } of refusal.choices ?? []) choices[label] = answer(fields);
  if (refusal.code === "number_taken") {
    const holder = sheet.player(walkUp.number);
    if (holder && holder.number > 0) {
      choices[_("This is {name}", { name: holder.name })] = () => {
        sheet.welcome(item, walkUp, holder);
        say(numbered(holder), _("Nobody was added."), "good");
        redraw();
        flush();
      };
    }
    choices[_("Give {name} another number", { name: walkUp.name })] = answer({
      keep_number: false,
    });
  }
  choices[_("Discard")] = () => drop(item);
  const words = commandsFor(item.event, walkUp).map(summary).join("; ");
  const why = words
    ? `${refusal.message} ${_("This waits for the answer: {commands}.", { commands: words })}`
    : refusal.message;
  return { title: _("Held for an answer"), why, choices };
}

/**
 * @param {outbox.Item} item
 * @param {outbox.Refusal} refusal
 * @returns {Question}
 */
function whoseWord(item, { message, player_id, players = [] }) {
  /** @type {Question["choices"]} */
  const choices = {};
  const [moved, holder] = players;
  /** @param {number} number */
  const giveTo = (number) => () =>
    resend(item, (change) => {
      const { round, theme, was, now } = change;
      if (change.player_id !== player_id || !now || now.word === was?.word) return change;
      return {
        ...change,
        ...sheet.place(round, number),
        theme,
        was: number === moved ? was : null,
      };
    });
  choices[_("The new no. {number}", { number: holder })] = giveTo(holder);
  choices[_("No. {number}, who was no. {old}", { number: moved, old: holder })] = giveTo(moved);
  choices[_("Discard")] = () => drop(item);
  return {
    title: _("Held for an answer"),
    about: mainOf(item.changes).now?.word,
    why: message,
    choices,
  };
}

/**
 * Asked against the sheet as it is now, which may have changed since the refusal.
 * @param {outbox.Item} item
 * @returns {Question}
 */
function whichStands(item) {
  const { changes } = item;
  const main = mainOf(changes);
  if (changes.every((change) => sameWord(sheet.at(change), change.now))) {
    const why = _("The sheet already says so, and it counts once.");
    return {
      title: _("Already done"),
      why,
      choices: { [_("OK")]: () => drop(item, _("It counts once.")) },
    };
  }
  const blocked = changes.filter((change) => !sameWord(sheet.at(change), change.was));
  const why = blocked.map((change) => obstacle(change, main));
  const overrule = () =>
    resend(item, (change) => {
      const was = sheet.at(change);
      // A word that has since taken a moved word's old place is not part of the move.
      const bystander = change !== main && !change.now && was?.word !== change.was?.word;
      return bystander ? null : { ...change, was };
    });
  const contested = blocked.find((change) => (change.now || change === main) && sheet.at(change));
  const standing = contested && sheet.at(contested);
  const stray = contested?.now && sheet.strayAt(contested);
  if (stray) why.splice(blocked.indexOf(contested), 1, aboutStray(stray));
  const choices = standing
    ? {
        ...(stray && { [moveLabel(stray)]: () => makeWay(item, stray) }),
        [_("Keep {word}", { word: priced(standing, contested.round) })]: () =>
          drop(item, _("{player} keeps {word}.", { player: who(contested), word: standing.word })),
        [contested.now
          ? _("Replace with {word}", { word: priced(contested.now, contested.round) })
          : _("Void it")]: overrule,
      }
    : { [_("Discard")]: () => drop(item), [_("Go ahead")]: overrule };
  return {
    title: _("Not counted"),
    why: why.join(" ") || _("Nothing is in its way now."),
    choices,
  };
}

/**
 * Moves a stray to its player and scores the word that it was in the way of, as one command.
 * @param {outbox.Item} item
 * @param {sheet.Stray} stray
 */
async function makeWay(item, stray) {
  const { word, round } = stray;
  const home = homeOf(stray) ?? (await askForPlace(word.word, round, ""));
  if (!home || samePlace(home, stray) || !outbox.stored(item)) return;
  const freed = item.changes.map((one) => (samePlace(one, stray) ? { ...one, was: word } : one));
  sheet.settle(item);
  submit(item.event, combined(freed, [{ ...home, was: null, now: word }]).reverse());
}

/**
 * @param {outbox.Item} item
 * @param {(change: Change) => Change | null} amend
 */
function resend(item, amend) {
  const changes = item.changes.flatMap((change) => amend(change) ?? []);
  sheet.settle(item);
  submit(item.event, changes);
}

/** @param {outbox.Item} item */
async function enterAgain(item) {
  const main = mainOf(item.changes);
  const known = !["unknown_player", "player_changed"].includes(item.refusal?.code ?? "");
  const place = await askForPlace(main.now?.word ?? "", main.round, known ? main.player : "");
  if (!place || !outbox.stored(item)) return;
  const home = item.changes.find((change) => samePlace(change, place));
  if (home && home !== main) return drop(item, _("It stays where it was."));
  resend(item, (change) => (change === main ? { ...place, was: null, now: main.now } : change));
}

/**
 * @param {outbox.Item} item
 * @param {string} [headline]
 */
function drop(item, headline = _("Discarded.")) {
  sheet.settle(item);
  const askAgain = () => {
    outbox.keep(item);
    say(_("Undone."), _("The red box asks again."), "", {
      label: "Redo",
      act: () => drop(item, headline),
    });
    redraw();
  };
  say(headline, _("Set aside: {command}.", { command: summary(item) }), "", {
    label: "Undo",
    act: askAgain,
  });
  redraw();
}
