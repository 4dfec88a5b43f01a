// The host's console. Most of its buttons work through their attributes.

import "./actions.js";
import "./host/import.js";
import "./host/look.js";
import { onClick } from "./dom.js";
import { countTicks } from "./host/ticks.js";
import { goLive } from "./live.js";

goLive({
  hello: { screen: "host" },
  around(apply) {
    apply();
    countTicks();
  },
});

// The wall gets a window of its own, to drag to the projector.
onClick("a[href='/wall']", (_, click) => {
  if (open("/wall", "wall", "popup,width=1280,height=720")) click.preventDefault();
});
