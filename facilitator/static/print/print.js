// The print page: the form makes a kit, and the live part shows it.

import "../shared/actions.js";
import "../console/wall_window.js";
import { fitMonitor } from "../console/look.js";
import { restore } from "../console/unsaved.js";
import { fetchLive } from "../shared/api.js";
import { all, byId, find, make, onClick } from "../shared/dom.js";
import { steadily } from "../shared/guard.js";
import { goLive } from "../shared/live.js";
import { patch } from "../shared/patch.js";
import { write } from "../shared/writes.js";

let updated = Promise.resolve();
const { refresh } = goLive({
  hello: { screen: "console" },
  around(showKit) {
    updated = updated.then(() => showWithControls(showKit));
  },
});

/**
 * The console's controls are outside the live part, and its clock is set from them.
 * @param {() => void} showKit
 */
async function showWithControls(showKit) {
  const got = await fetchLive("/host/controls", new URLSearchParams());
  steadily(() => {
    if (got?.response.ok) patch(byId("controls"), got.text);
    showKit();
    restore();
    fitMonitor();
  });
}

onClick("[data-address]", (button) => {
  const address = find("[name=url]", HTMLInputElement);
  address.value = button.dataset.address ?? "";
  address.dispatchEvent(new Event("input", { bubbles: true }));
});

byId("order").addEventListener("done", async () => {
  await refresh();
  await updated;
  byId("live").scrollIntoView();
});

const paper = find("[name=paper]", HTMLSelectElement);
paper.addEventListener("change", () => write("PATCH /api/plan", { paper: paper.value }));

// "Only these letters" means what it says, and the ticks show it.
const lost = find("[name=letters]", HTMLInputElement);
const ticks = all("[name=sheets]").filter((tick) => tick instanceof HTMLInputElement);
/** @type {boolean[] | null} */
let before = null;
lost.addEventListener("input", () => {
  const only = Boolean(lost.value.trim());
  if (only === Boolean(before)) return;
  const was = ticks.map((tick) => tick.checked);
  for (const [n, tick] of ticks.entries()) tick.checked = before?.[n] ?? tick.value === "letters";
  before = only ? was : null;
  listSheets();
});

/** The ticks are folded away, so this says what the button will make. */
function listSheets() {
  const chosen = ticks.filter((tick) => tick.checked);
  const names = chosen.map((tick) => make("li", "", tick.parentElement?.textContent ?? ""));
  byId("chosen").replaceChildren(...names);
  byId("recommended").hidden = ticks.some((tick) => tick.checked !== "usual" in tick.dataset);
}

// Dealt hands come in one size.
find("[name=large]", HTMLInputElement).addEventListener("change", ({ target }) => {
  const hands = find("[value=hands]", HTMLInputElement);
  if (!(target instanceof HTMLInputElement && target.checked && hands.checked)) return;
  for (const tick of ticks) tick.checked ||= ["letters", "badges"].includes(tick.value);
  hands.checked = false;
  listSheets();
});

for (const tick of ticks) tick.addEventListener("change", listSheets);
listSheets();
restore();
