// A player's own page.

import "../shared/actions.js";
import { byId } from "../shared/dom.js";
import { goLive } from "../shared/live.js";
import { showKeepsake } from "./keepsake.js";

goLive({
  hello: { screen: "phone" },
  around(apply) {
    apply();
    showKeepsake();
  },
});
byId("look").addEventListener("load", showKeepsake);
showKeepsake();
