// A player's own page.

import "./actions.js";
import { byId } from "./dom.js";
import { goLive } from "./live.js";
import { showKeepsake } from "./phone/keepsake.js";

goLive({
  hello: { screen: "phone" },
  around(apply) {
    apply();
    showKeepsake();
  },
});
byId("look").addEventListener("load", showKeepsake);
showKeepsake();
