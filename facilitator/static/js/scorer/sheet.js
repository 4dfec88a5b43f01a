// The score sheet as it will be once the outbox has landed: what the laptop last sent, then what
// it has confirmed or reported since, then what is still on its way.

import { byId } from "../dom.js";
import { sameWord } from "./changes.js";
import * as newcomers from "./newcomers.js";
import * as outbox from "./outbox.js";

/** @typedef {import("./changes.js").Word} Word */
/** @typedef {import("./changes.js").Place} Place */
/** @typedef {{version: number, places: (Place & {now: Word | null})[]}} News */

/**
 * @typedef {object} Player
 * @property {number} number
 * @property {number[]} numbers their own, and those merged into it
 * @property {string} name
 * @property {string} key their name, as searched
 * @property {boolean} left
 * @property {boolean} expected to bring a word
 * @property {boolean} resting
 * @property {Team} [team]
 */

/** @typedef {{name: string, colour: string, emblem: string, members: number[]}} Team */

export let event = "";
/** @type {{theme: string, closed: boolean, onPaper: boolean, multiplier: number}[]} */
export let rounds = [];
/** @type {Player[]} with the walk-ups who are still on their way */
export let players = [];
/** @type {Player[]} */
let listed = [];
/** @type {Set<string>} masked words that the scorer is asked about */
export let warnAbout = new Set();
let nextMultiplier = 1;

/** @type {Map<number, {version: number, words: Map<number, Word>, offers: Record<number, string>}>} */
const fetched = new Map();
/** @type {News[]} */
let confirmed = [];
/** @type {Record<number, number>} whom an old number now stands for */
let merged = {};
let lastRead = "";

/** @param {number} number */
const current = (number) => merged[number] ?? number;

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
  ({ event, rounds, merged, nextMultiplier } = data);
  warnAbout = new Set(data.warnAbout.split(" "));
  const asleep = new Set(data.resting);
  /** @type {Map<number, Team>} */
  const teams = new Map();
  for (const team of data.teams) for (const number of team.members) teams.set(number, team);
  /** @type {Map<number, number[]>} */
  const older = new Map();
  for (const [from, into] of Object.entries(merged)) {
    older.set(into, [...(older.get(into) ?? []), Number(from)]);
  }
  listed = data.players.map((/** @type {any[]} */ [number, name, key, left, expected]) => {
    const numbers = [number, ...(older.get(number) ?? [])];
    const [resting, team] = [asleep.has(number), teams.get(number)];
    return { number, numbers, name, key, left, expected, resting, team };
  });
  const words = new Map();
  for (const [player, [word, themed, parked]] of Object.entries(data.words)) {
    words.set(Number(player), { word, themed, parked });
  }
  fetched.set(data.round, { version: data.version, words, offers: data.offers });
  confirmed = confirmed.filter((news) => news.places.some(({ round }) => isNew(news, round)));
  seatWalkUps();
}

/**
 * @param {number} number
 * @param {string} name
 * @param {string} key
 * @returns {Player}
 */
function newPlayer(number, name, key) {
  const numbers = [number, newcomers.badge(number)];
  return { number, numbers, name, key, left: false, expected: true, resting: false };
}

/** Each goes where their badge number will put them, so that no tile moves when they land. */
export function seatWalkUps() {
  const walkUps = newcomers
    .awaited(event)
    .map((walkUp) => newPlayer(newcomers.standIn(walkUp), walkUp.name, walkUp.key));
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
  if (item.event === event && !isListed) listed.push(newPlayer(number, name, walkUp.key));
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
  const settled = [...confirmed, ...items.flatMap(reported)]
    .filter((news) => isNew(news, round))
    .sort((a, b) => a.version - b.version)
    .flatMap((news) => news.places);
  const unsent = items.flatMap((item) => (item.refusal ? [] : item.changes));
  const inRound = (/** @type {Place} */ place) => place.round === round;
  for (const { player, now } of [...settled, ...unsent].filter(inRound))
    words.set(current(player), now);
  return { words, unsent: new Set(unsent.filter(inRound).map((place) => current(place.player))) };
}

/** @param {number} round one that has not started counts as the host has planned */
export const multiplier = (round) => rounds[round - 1]?.multiplier ?? nextMultiplier;

/** @param {Place} place */
export const at = ({ round, player }) => ofRound(round).words.get(current(player)) ?? null;

/** @param {Place} place */
export const offerAt = ({ round, player }) => fetched.get(round)?.offers[player] ?? "";

/**
 * False for a round that has not been fetched, which cannot be done offline.
 * @param {number} round
 */
export const knows = (round) => fetched.has(round) || round > rounds.length;

/**
 * Whether the place is known to hold something else. Even in a round that was never fetched, the
 * tablet knows its own words.
 * @param {import("./changes.js").Change} change
 */
export function contradicts({ round, player, was }) {
  const { words } = ofRound(round);
  return (knows(round) || words.has(current(player))) && !sameWord(at({ round, player }), was);
}

/** @param {number} number */
export const player = (number) => players.find(({ numbers }) => numbers.includes(number));

/**
 * @param {number} round
 * @param {number} number
 * @returns {import("./changes.js").SeenPlace}
 */
export function place(round, number) {
  const known = player(number);
  return {
    round,
    player: known?.number ?? number,
    name: known?.name,
    theme: rounds[round - 1]?.theme,
  };
}

read();
