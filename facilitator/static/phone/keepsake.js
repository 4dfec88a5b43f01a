// Keeps the picture to save in step with what the laptop says is on it.

import { byId, find } from "../shared/dom.js";
import { token } from "./brushes.js";
import { paint } from "./picture.js";

/** @type {WeakMap<Element, string>} what each image shows, or is about to */
const wanted = new WeakMap();

export async function showKeepsake() {
  const frame = document.querySelector(".keepsake");
  if (!(frame instanceof HTMLElement)) return;
  const image = find("#keepsake", HTMLImageElement);
  const face = find(".badge .face", SVGElement);
  const { picture = "", alt = "" } = frame.dataset;
  const key = picture + face.innerHTML + token("accent");
  if (wanted.get(image) === key) return;
  wanted.set(image, key);

  /** @type {import("./picture.js").Picture} */
  const facts = JSON.parse(picture);
  const logo = facts.logo ? Object.assign(new Image(), { src: facts.logo }) : null;
  const fonts = ["display", "names", "letters"].map((font) => `700 1px ${token(font)}`);
  const loads = await Promise.allSettled([
    logo?.decode(),
    ...fonts.map((font) => document.fonts.load(font, picture)),
  ]);
  if (wanted.get(image) !== key || !image.isConnected) return;
  // Drawn without whatever the link lost, and again at the next update.
  if (loads.some(({ status }) => status === "rejected")) wanted.delete(image);

  // Unlike a blob's, a data address still saves after a newer picture has replaced it.
  const src = paint(facts, face, logo?.naturalWidth ? logo : null).toDataURL("image/png");
  Object.assign(image, { src, alt, hidden: false });
  byId("save").setAttribute("href", src);
}
