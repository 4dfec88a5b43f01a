// The logo and accent colour, which are saved as soon as they are chosen, and the wall's picture.

import { newKey, send } from "../shared/api.js";
import { all } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { _ } from "../shared/wording.js";
import { write } from "../shared/writes.js";

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const file = target.id === "logo-file" && target.files?.[0];
  if (!file && target.id !== "accent") return;
  const { ok, data } = file
    ? await send("PUT /api/logo", file, { key: newKey(), seconds: 60 })
    : await write("PATCH /api/show", { accent: target.value });
  if (file) target.value = ""; // so that choosing the same file again counts as a change
  toast(ok ? _("It is on the wall.") : data.error.message, ok ? "good" : "bad");
});

// The picture is a wall of full size, shrunk, since browsers refuse to draw very small type.
const shrinking = new ResizeObserver(([{ target, contentRect }]) => {
  all("iframe", target)[0].style.transform = `scale(${contentRect.width / 1280})`;
});

/** The picture can arrive with an update, when the first draw turns Set up into Game. */
export function fitMonitor() {
  for (const monitor of all(".monitor")) shrinking.observe(monitor);
}
