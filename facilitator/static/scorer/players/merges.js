// Numbers that now stand for another player, and players who now have another number. A change
// names the person whom the scorer saw, so that its word stays theirs through either.

/** @type {Record<number, number>} whom each old number stands for */
let merged = {};
/** @type {Map<number | undefined, number>} by id, even of someone who is merged */
let numbers = new Map();

/**
 * @param {Record<number, number>} latest
 * @param {{id?: number, number: number}[]} people
 */
export function noteMerges(latest, people) {
  merged = latest;
  numbers = new Map(people.map(({ id, number }) => [id, number]));
}

/** @param {number} number */
export const current = (number) => merged[number] ?? number;

/** @param {{player_id?: number}} place */
export const numberNow = ({ player_id }) => numbers.get(player_id);

/**
 * The player on whose row a place now is.
 * @param {{player: number, player_id?: number}} place
 */
export const holder = (place) => current(numberNow(place) ?? place.player);
