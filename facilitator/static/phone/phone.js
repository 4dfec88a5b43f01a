// A player's own page, in a game with cards.

import { keepCurrent } from "./own_page.js";

keepCurrent({});
