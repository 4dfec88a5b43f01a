// A player's own page.

import "./actions.js";
import { goLive } from "./live.js";

goLive({ hello: { screen: "phone" } });
