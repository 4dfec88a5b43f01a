// The host's console. Most of its buttons work through their attributes.

import "./actions.js";
import "./host/events.js";
import "./host/import.js";
import "./host/wall_window.js";
import { fitMonitor } from "./host/look.js";
import { resumeIfStopped } from "./host/quit.js";
import { countTicks } from "./host/ticks.js";
import { goLive } from "./live.js";

goLive({
  hello: { screen: "host" },
  connected: resumeIfStopped,
  around(apply) {
    apply();
    countTicks();
    fitMonitor();
  },
});
fitMonitor();
