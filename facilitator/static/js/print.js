// The print page: the form makes a kit, and the live part shows it.

import "./actions.js";
import { byId, find, onClick } from "./dom.js";
import { goLive } from "./live.js";

const { refresh } = goLive({ hello: { screen: "print" } });

onClick("[data-address]", (button) => {
  find("[name=url]", HTMLInputElement).value = button.dataset.address ?? "";
});

byId("order").addEventListener("done", async () => {
  await refresh();
  byId("live").scrollIntoView();
});
