// Lays out the picture that a player keeps.

import { copyFace, slab, spell, token, write } from "./brushes.js";

/**
 * @typedef {object} Picture what parts/phone/keepsake.html says; an empty part is left out
 * @property {string} title
 * @property {string} logo
 * @property {string} name
 * @property {string} honour
 * @property {[title: string, reason: string][]} awards
 * @property {{word: string, themed: boolean, label: string, worth: string} | null} best
 * @property {string} cheer
 * @property {string} total
 */
/** @typedef {import("./brushes.js").Pen} Pen */
/** @typedef {import("./brushes.js").Box} Box */
/** @typedef {[height: number, draw: (box: Box) => void]} Band */

const [WIDTH, HEIGHT, MARGIN, GAP, RAYS] = [1080, 1350, 56, 16, 18];

/**
 * @param {Picture} picture
 * @param {SVGElement} face
 * @param {HTMLImageElement | null} logo
 */
export function paint(picture, face, logo) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const [top, below] = [110, bandsBelowFace(pen, picture)];
  const room = below.reduce(
    (left, [height]) => left - height - GAP,
    HEIGHT - 2 * MARGIN - top - GAP,
  );
  rays(pen, MARGIN + top + GAP + room / 2);
  /** @type {Band[]} */
  const bands = [
    [top, (box) => masthead(pen, picture.title, logo, box)],
    [room, (box) => copyFace(pen, face, box)],
    ...below,
  ];
  let y = MARGIN;
  for (const [height, draw] of bands) {
    draw([MARGIN, y, WIDTH - 2 * MARGIN, height]);
    y += height + GAP;
  }
  return canvas;
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 */
function bandsBelowFace(pen, { name, honour, awards, best, cheer, total }) {
  /** @type {Band[]} */
  const bands = [[130, (box) => write(pen, name, box, ["names", 112, "text"])]];
  if (honour) bands.push([104, (box) => write(pen, honour, box, ["display", 92, "leader"])]);
  if (cheer) bands.push([104, (box) => write(pen, cheer, box, ["display", 68, "accent"])]);
  if (awards.length) bands.push([116, (box) => plaques(pen, awards, box)]);
  if (best) {
    bands.push(
      [48, (box) => write(pen, best.label, box, ["names", 40, "quiet"])],
      [138, (box) => spell(pen, best.word, box, best.themed ? "hot" : "tile")],
      [
        56,
        (box) => write(pen, best.worth, box, ["display", 50, best.themed ? "hot-text" : "text"]),
      ],
    );
  }
  bands.push([64, (box) => footer(pen, total, box)]);
  return bands;
}

/**
 * @param {Pen} pen
 * @param {number} y where they meet
 */
function rays(pen, y) {
  pen.fillStyle = token("ground");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.beginPath();
  for (let ray = 0; ray < RAYS; ray += 1) {
    pen.moveTo(WIDTH / 2, y);
    pen.arc(WIDTH / 2, y, 2 * HEIGHT, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
  }
  pen.fillStyle = token("ray");
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} title
 * @param {HTMLImageElement | null} logo
 * @param {Box} box
 */
function masthead(pen, title, logo, [x, y, width, height]) {
  let taken = 0;
  if (logo) {
    const scale = Math.min(260 / logo.naturalWidth, (height - 24) / logo.naturalHeight);
    const [across, down] = [logo.naturalWidth * scale, logo.naturalHeight * scale];
    // On white, since a logo is drawn for paper.
    slab(pen, [x, y, across + 24, height], 12, "#fff");
    pen.drawImage(logo, x + 12, y + (height - down) / 2, across, down);
    taken = across + 48;
  }
  write(pen, title, [x + taken, y, width - taken, height], ["display", 64, "accent"]);
}

/**
 * @param {Pen} pen
 * @param {Picture["awards"]} awards
 * @param {Box} box
 */
function plaques(pen, awards, [x, y, width, height]) {
  const step = Math.min(560, (width + GAP) / awards.length);
  const across = step - GAP;
  for (const [n, [title, reason]] of awards.entries()) {
    const left = x + (width + GAP - step * awards.length) / 2 + n * step;
    slab(pen, [left, y, across, height], 22, token("leader"));
    write(pen, title, [left + 12, y + 8, across - 24, 60], ["display", 52, "ink"]);
    write(pen, reason, [left + 12, y + 66, across - 24, 40], ["names", 34, "ink"]);
  }
}

/**
 * @param {Pen} pen
 * @param {string} total
 * @param {Box} box
 */
function footer(pen, total, [x, y, width, height]) {
  const half = width / 2;
  spell(pen, "ANGRYGRAMS", [total ? x : x + half / 2, y + 20, half, height - 20], "tile");
  write(pen, total, [x + half, y + 14, half, height - 8], ["display", 48, "text"]);
}
