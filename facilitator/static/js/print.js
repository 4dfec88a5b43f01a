// The print page: the form makes a kit, and the live part shows it.

import "./actions.js";
import { all, byId, find, onClick } from "./dom.js";
import { goLive } from "./live.js";
import { write } from "./writes.js";

const { refresh } = goLive({ hello: { screen: "print" } });

onClick("[data-address]", (button) => {
  find("[name=url]", HTMLInputElement).value = button.dataset.address ?? "";
});

byId("order").addEventListener("done", async () => {
  await refresh();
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
});
