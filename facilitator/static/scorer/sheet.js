// The score sheet as it will be once the outbox has landed: what the laptop last sent, then what
// it has confirmed or reported since, then what is still on its way.

import { byId } from "../shared/dom.js";
import { current, holder, noteMerges, numberNow } from "./players/merges.js";
import * as newcomers from "./players/newcomers.js";
import { samePlace, sameWord } from "./sending/changes.js";
import * as outbox from "./sending/outbox.js";

/** @typedef {import("./sending/changes.js").Word} Word */
/** @typedef {import("./sending/changes.js").Place} Place */
/** @typedef {Place & {was: Word | null, now: Word | null}} Difference */
/** @typedef {{version: number, places: Difference[]}} News */

/**
 * @typedef {object} Stray a word whose phone has since said “This isn't me”
 * @property {number} round
 * @property {number} player
 * @property {Word} word
 * @property {number | null} playedBy whom that phone has joined as since
 * @property {Word | null} theirs what that player has in this round
 */

/**
 * @typedef {object} Player
 * @property {number} number
 * @property {number} [id] which a walk-up who is still on their way lacks
 * @property {number[]} numbers their own, and those merged into it
 * @property {string} name
 * @property {string[]} names their own, and those merged into it
 * @property {boolean} left
 * @property {boolean} expected to bring a word
 * @property {boolean} resting
 * @property {number} total as the laptop last sent it
 * @property {Team} [team]
 */

/** @typedef {{name: string, colour: string, emblem: string, members: number[]}} Team */

export let event = "";
/** @type {{theme: string, closed: boolean, onPaper: boolean, multiplier: number, hand: number}[]} */
export let rounds = [];
/** @type {Player[]} with the walk-ups who are still on their way */
export let players = [];
/** @type {Player[]} */
let listed = [];
/** @type {Set<string>} masked words that the scorer is asked about */
export let warnAbout = new Set();
/** @type {{player: number, strays: Stray[], namesake: number | null}[]} */
export let mixUps = [];
export let plannedRounds = 0;
let nextMultiplier = 1;
let nextHand = 0;
let latestFetch = { round: 0, version: 0 };

/** @type {{number: number, id: number, name: string}[]} those who are merged into another */
let duplicates = [];

/**
 * @typedef {object} Fetched one round, by player
 * @property {number} version
 * @property {Map<number, Word>} words
 * @property {Record<number, string>} offers
 * @property {number[]} secondPhones whose offer is from a phone that may not be theirs
 * @property {Record<number, number>} mergedOwners the id that a word or offer would go back with
 */

/** @type {Map<number, Fetched>} */
const fetched = new Map();
/** @type {News[]} */
let confirmed = [];
let lastRead = "";

/** Takes in the round that the live part holds. */
export function read() {
  const text = byId("sheet").textContent ?? "";
  if (text === lastRead) return;
  lastRead = text;
  const data = JSON.parse(text);
  if (data.event !== event) [confirmed, rounds] = [[], []];
  for (const number of fetched.keys()) {
    if (rounds[number - 1]?.theme !== data.rounds[number - 1]?.theme) fetched.delete(number);
  }
  ({ event, rounds, duplicates, mixUps, plannedRounds, nextMultiplier, nextHand } = data);
  latestFetch = { round: data.round, version: data.version };
  warnAbout = new Set(data.warnAbout.split(" "));
  const asleep = new Set(data.resting);
  /** @type {Map<number, Team>} */
  const teams = new Map();
  for (const team of data.teams) for (const number of team.members) teams.set(number, team);
  /** @type {Map<number, number[]>} */
  const older = new Map();
  for (const [from, into] of Object.entries(data.merged)) {
    older.set(into, [...(older.get(into) ?? []), Number(from)]);
  }
  listed = data.players.map((/** @type {any[]} */ row) => {
    const [number, id, name, left, expected, total] = row;
    const numbers = [number, ...(older.get(number) ?? [])];
    const joined =
      numbers.length > 1 ? duplicates.filter((one) => numbers.includes(one.number)) : [];
    const names = [name, ...joined.map((one) => one.name)];
    const [resting, team] = [asleep.has(number), teams.get(number)];
    return { number, id, numbers, name, names, left, expected, resting, total, team };
  });
  noteMerges(data.merged, [...listed, ...duplicates]);
  const words = new Map();
  for (const [player, [word, themed, parked]] of Object.entries(data.words)) {
    words.set(Number(player), { word, themed, parked });
  }
  const { version, offers, secondPhones, mergedOwners } = data;
  fetched.set(data.round, { version, words, offers, secondPhones, mergedOwners });
  confirmed = confirmed.filter((news) => news.places.some(({ round }) => isNew(news, round)));
  seatWalkUps();
}

/**
 * @param {number} number
 * @param {string} name
 * @returns {Player}
 */
function newPlayer(number, name) {
  const numbers = [number, newcomers.badge(number)];
  return {
    number,
    numbers,
    name,
    names: [name],
    left: false,
    expected: true,
    resting: false,
    total: 0,
  };
}

/** Each goes where their badge number will put them, so that no tile moves when they land. */
export function seatWalkUps() {
  const walkUps = newcomers
    .awaited(event)
    .map((walkUp) => newPlayer(newcomers.standIn(walkUp), walkUp.name));
  players = [...listed, ...walkUps].sort(
    (a, b) => newcomers.badge(a.number) - newcomers.badge(b.number),
  );
}

/**
 * A walk-up who has landed keeps a tile until the page is refetched.
 * @param {outbox.Item} item
 * @param {outbox.WalkUp} walkUp
 * @param {newcomers.Known} known
 */
export function welcome(item, walkUp, { number, name }) {
  newcomers.land(item, walkUp, { number, name });
  const isListed = listed.some(({ numbers }) => numbers.includes(number));
  if (item.event === event && !isListed) listed.push(newPlayer(number, name));
  lastRead = "";
}

/**
 * @param {News} news
 * @param {number} round
 */
const isNew = (news, round) => news.version > (fetched.get(round)?.version ?? -1);

/**
 * The page is refetched a moment after each answer, and must not fall back until then.
 * @param {News} news
 */
export const confirm = (news) => confirmed.push(news);

/**
 * @param {outbox.Item} item
 * @returns {News[]} what a refusal said was in the way
 */
function reported({ changes, refusal: { found, version = 0 } = { code: "", message: "" } }) {
  return found
    ? [{ version, places: changes.map((place, n) => ({ ...place, now: found[n] })) }]
    : [];
}

/** @returns {News} the places that a stray is in and belongs in, which may be in any round */
function aroundStrays() {
  const places = mixUps
    .flatMap(({ strays }) => strays)
    .flatMap(({ round, player, word, playedBy, theirs }) => [
      { round, player, was: word, now: word },
      ...(playedBy ? [{ round, player: playedBy, was: theirs, now: theirs }] : []),
    ]);
  return { version: latestFetch.version, places };
}

/**
 * Takes a held command out of the outbox, and keeps what its refusal revealed.
 * @param {outbox.Item} item
 */
export function settle(item) {
  if (item.event === event) confirmed.push(...reported(item));
  outbox.discard(item);
}

/**
 * @param {number} round
 * @returns {{words: Map<number, Word | null>, unsent: Set<number>}} by player
 */
export function ofRound(round) {
  /** @type {Map<number, Word | null>} */
  const words = new Map(fetched.get(round)?.words);
  const items = outbox.items().filter((item) => item.event === event);
  const settled = [aroundStrays(), ...confirmed, ...items.flatMap(reported)]
    .filter((news) => isNew(news, round))
    .sort((a, b) => a.version - b.version)
    .flatMap((news) => news.places);
  const unsent = items.flatMap((item) => (item.refusal ? [] : item.changes));
  const inRound = (/** @type {Place} */ place) => place.round === round;
  for (const one of [...settled, ...unsent].filter(inRound)) words.set(holder(one), one.now);
  return { words, unsent: new Set(unsent.filter(inRound).map(holder)) };
}

/** @returns {Difference[]} each place in which the players' totals are behind this tablet */
export function uncounted() {
  const landed = confirmed.filter(({ version }) => version > latestFetch.version);
  const unsent = outbox.waiting(event).flatMap(({ changes }) => changes);
  /** @type {Map<string, Difference>} */
  const places = new Map();
  for (const change of [...landed.flatMap((news) => news.places), ...unsent]) {
    const [round, player] = [change.round, holder(change)];
    // The laptop may have counted a word whose answer was lost.
    const counted =
      round === latestFetch.round ? (fetched.get(round)?.words.get(player) ?? null) : change.was;
    const first = places.get(`${round} ${player}`) ?? { round, player, was: counted };
    places.set(`${round} ${player}`, { ...first, now: change.now });
  }
  return [...places.values()];
}

/** @param {number} round the host can plan how the next one counts, and no later one */
export const multiplier = (round) =>
  rounds[round - 1]?.multiplier ?? (round > rounds.length + 1 ? 1 : nextMultiplier);

/** @param {number} round */
export const hand = (round) => rounds[round - 1]?.hand ?? nextHand;

/** @param {Place} place */
export const at = (place) => ofRound(place.round).words.get(holder(place)) ?? null;

/** @param {Place} place its offer is still there once scored, for Undo to bring back */
export const offerAt = (place) => fetched.get(place.round)?.offers[holder(place)] ?? "";

/** @param {Place} place */
export const isSecondPhones = (place) =>
  Boolean(fetched.get(place.round)?.secondPhones.includes(holder(place)));

/** @param {Place} place */
export const strayAt = (place) =>
  mixUps
    .flatMap(({ strays }) => strays)
    .find((stray) => samePlace(stray, place) && stray.word.word === at(place)?.word);

/**
 * False for a round that has not been fetched, which cannot be done offline.
 * @param {number} round
 */
export const knows = (round) => fetched.has(round) || round > rounds.length;

/**
 * Whether the place is known to hold something else. Even in a round that was never fetched, the
 * tablet knows its own words.
 * @param {import("./sending/changes.js").Change} change
 */
export function contradicts(change) {
  const isKnown = knows(change.round) || ofRound(change.round).words.has(holder(change));
  return isKnown && !sameWord(at(change), change.was);
}

/** @param {number} number */
export const player = (number) => players.find(({ numbers }) => numbers.includes(number));

/**
 * @param {number} round
 * @param {number} number
 * @returns {import("./sending/changes.js").SeenPlace}
 */
export function place(round, number) {
  const known = player(number);
  return {
    round,
    player: known && known.number !== current(number) ? known.number : number,
    player_id: (duplicates.find((one) => one.number === number) ?? known)?.id,
    name: known?.name,
    theme: rounds[round - 1]?.theme,
  };
}

/**
 * Under the number and name that its person has now.
 * @template {import("./sending/changes.js").SeenPlace} T
 * @param {T} seen
 * @returns {T}
 */
export function followed(seen) {
  const number = numberNow(seen) ?? seen.player;
  const { player_id, name } = place(seen.round, number);
  const isSame = numberNow(seen) || (name === seen.name && !seen.player_id);
  return isSame ? { ...seen, player: number, player_id, name } : seen;
}

/**
 * A change to a word or an offer that came with a merge is that person's, should it be undone.
 * @param {import("./sending/changes.js").Change} change
 */
export function withOwner(change) {
  const isTheirs = change.was || change.now?.word === offerAt(change);
  const owner = isTheirs && fetched.get(change.round)?.mergedOwners[holder(change)];
  return owner ? { ...change, player_id: owner } : change;
}

read();
