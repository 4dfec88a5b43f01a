// Two people have been on one entry: the scorer is told, and can move the word that strayed.

import { toast } from "../../shared/notices.js";
import { _ } from "../../shared/wording.js";
import { write } from "../../shared/writes.js";
import { openMore } from "../dialogs.js";
import { submit } from "../sending/commands.js";
import { who } from "../sending/phrases.js";
import * as sheet from "../sheet.js";

/** @typedef {import("../sending/tray.js").Question} Question */

/**
 * Where a stray belongs, if its player is known and has no other word there.
 * @param {sheet.Stray} stray
 */
export function homeOf({ round, playedBy }) {
  const home = playedBy ? sheet.place(round, playedBy) : null;
  return home && !sheet.at(home) ? home : null;
}

/** @param {sheet.Stray} stray */
export function moveLabel(stray) {
  const [home, { word }] = [homeOf(stray), stray.word];
  return home
    ? _("Move {word} to {player}", { word, player: who(home) })
    : _("Move {word}…", { word });
}

/** @param {sheet.Stray} stray */
export function aboutStray({ round, player, word: { word } }) {
  const about = { word, round, player: who(sheet.place(round, player)) };
  return _("{word} in round {round} is on {player}, but someone else played it.", about);
}

/** @param {sheet.Stray} stray */
function move(stray) {
  const [from, home, was] = [sheet.place(stray.round, stray.player), homeOf(stray), stray.word];
  if (!home) return openMore({ event: sheet.event, place: from, was, word: was.word });
  submit(sheet.event, [
    { ...home, was: null, now: was },
    { ...from, was, now: null },
  ]);
}

/** @param {number} number */
async function dismiss(number) {
  const { ok, data } = await write(`DELETE /api/players/${number}/mix-up`, { event: sheet.event });
  if (!ok) toast(data.error.message, "bad");
}

/** @returns {(Question & {player: number})[]} one a player, since that is how they are dismissed */
export const notices = () =>
  sheet.mixUps.flatMap(({ player, namesake, strays: reported }) => {
    const strays = reported.filter((stray) => sheet.strayAt(stray));
    const other = namesake && sheet.player(namesake);
    if (!strays.length && !other) return [];
    const lines = strays.map(aboutStray);
    if (other) {
      const about = { name: other.name, number: other.number, badge: player };
      lines.push(
        _("The owner of badge {badge} has come. The other {name} is now no. {number}.", about),
      );
    }
    const choices = Object.fromEntries(strays.map((one) => [moveLabel(one), () => move(one)]));
    return {
      player,
      title: strays.length ? _("A word needs moving.") : _("Two people, one name."),
      why: lines.join(" "),
      choices: { ...choices, [strays.length ? _("Leave it") : _("OK")]: () => dismiss(player) },
    };
  });
