// The page's colours, type, tiles and faces, on a canvas.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */

const LEADING = 1.12;
const SMALLEST = 0.45; // of the size asked for, before a word is broken

/** @param {string} name of a custom property in base.css */
export const token = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {number} radius
 * @param {string} colour
 */
export function slab(pen, [x, y, width, height], radius, colour) {
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string[]} pieces
 * @param {number} width
 */
function wrap(pen, pieces, width) {
  const lines = [];
  let line = "";
  for (const piece of pieces) {
    if (line && pen.measureText((line + piece).trim()).width > width) {
      lines.push(line.trim());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

/**
 * Centred and wrapped, as large as fits the box, up to `largest`.
 * @param {Pen} pen
 * @param {string} text
 * @param {Box} box
 * @param {[font: string, largest: number, colour: string]} style
 */
export function write(pen, text, [x, y, width, height], [font, largest, colour]) {
  const words = text.match(/[^\s-]*[\s-]*/g) ?? [];
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  const family = token(font);
  pen.fillStyle = token(colour);
  pen.textAlign = "center";
  for (let size = largest; size > 1; size *= 0.95) {
    pen.font = `700 ${size}px ${family}`;
    const fits = (/** @type {string} */ line) => pen.measureText(line).width <= width;
    const whole = size > largest * SMALLEST || words.every(fits);
    const lines = wrap(pen, whole ? words : letters, width);
    if (lines.length * size * LEADING > height || !lines.every(fits)) continue;
    const first = y + height / 2 - ((lines.length - 1) * size * LEADING) / 2 + size * 0.35;
    for (const [n, line] of lines.entries()) {
      pen.fillText(line, x + width / 2, first + n * size * LEADING);
    }
    return;
  }
}

/**
 * @param {Pen} pen
 * @param {string} word
 * @param {Box} box
 * @param {"tile" | "hot"} colour
 */
export function spell(pen, word, [x, y, width, height], colour) {
  const step = Math.min(height, width / word.length);
  const size = step * 0.92;
  for (const [n, letter] of [...word].entries()) {
    pen.save();
    pen.translate(x + width / 2 + (n - (word.length - 1) / 2) * step, y + height / 2);
    pen.rotate(n % 2 ? 0.035 : -0.035);
    /** @type {Box} */
    const top = [-size / 2, -size * 0.54, size, size];
    slab(pen, [-size / 2, -size * 0.45, size, size], size * 0.17, token(`${colour}-edge`));
    slab(pen, top, size * 0.17, token(colour));
    write(pen, letter, top, ["letters", size * 0.75, "ink"]);
    pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {SVGElement} face as it is on the page
 * @param {Box} box
 */
export function copyFace(pen, face, [x, y, width, height]) {
  const group = face.firstElementChild;
  if (!(group instanceof SVGGElement)) return;
  const size = Math.min(width, height);
  pen.save();
  pen.translate(x + (width - size) / 2, y + (height - size) / 2);
  pen.scale(size / 100, size / 100);
  const { a, b, c, d, e, f } = group.transform.baseVal.getItem(0).matrix;
  pen.transform(a, b, c, d, e, f);
  Object.assign(pen, { strokeStyle: token("ink"), lineCap: "round", lineJoin: "round" });
  for (const use of group.children) {
    for (const shape of document.querySelectorAll(`${use.getAttribute("href")} path`)) {
      const path = new Path2D(shape.getAttribute("d") ?? "");
      const fill = shape.getAttribute("fill") ?? "none";
      const line = Number(shape.getAttribute("stroke-width"));
      pen.globalAlpha = Number(shape.getAttribute("fill-opacity") ?? 1);
      pen.fillStyle = fill === "currentColor" ? (group.getAttribute("color") ?? "") : fill;
      pen.lineWidth = line;
      if (fill !== "none") pen.fill(path);
      if (line) pen.stroke(path);
    }
  }
  pen.restore();
}
