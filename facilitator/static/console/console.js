// The host's console. Most of its buttons work through their attributes.

import "../shared/actions.js";
import "./events.js";
import "./import.js";
import "./wall_window.js";
import { goLive } from "../shared/live.js";
import { fitMonitor } from "./look.js";
import { resumeIfStopped } from "./quit.js";
import { countTicks } from "./ticks.js";
import { restore } from "./unsaved.js";

goLive({
  hello: { screen: "console" },
  connected: resumeIfStopped,
  around(apply) {
    apply();
    restore();
    countTicks();
    fitMonitor();
  },
});
restore();
fitMonitor();
