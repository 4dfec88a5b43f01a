// A player's face, from the parts that every page holds. The laptop says which a number has.

/** @typedef {[colour: string, tilt: number, parts: string[], scowl: string, grin: string, emblem?: string]} Face */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {Face} face
 * @param {boolean} happy
 */
export function drawFace([color, tilt, parts, scowl, grin, emblem], happy) {
  const uses = [...parts, happy ? grin : scowl, ...(emblem ? [emblem] : [])].map((id) =>
    shape("use", { href: `#face-${id}` }),
  );
  const group = shape("g", { color, transform: `rotate(${tilt} 50 50)` }, ...uses);
  return shape("svg", { class: "face", viewBox: "0 0 100 100", "aria-hidden": "true" }, group);
}
