// Numbers that now stand for another player. A change keeps the number that the scorer gave, so
// that its word goes back with that number if the host undoes the merge.

/** @type {Record<number, number>} */
let merged = {};

/** @param {Record<number, number>} latest whom each old number stands for */
export function noteMerges(latest) {
  merged = latest;
}

/** @param {number} number */
export const current = (number) => merged[number] ?? number;
