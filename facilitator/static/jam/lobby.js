// The way in to Letter Jam.

import "../shared/actions.js";
import { goLive } from "../shared/live.js";

goLive({ hello: { screen: "jam" } });
