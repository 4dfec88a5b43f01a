// The round's time passing: the fuse burns, the last ten seconds thump, and the buzzer goes.

import { readClock } from "../shared/clock.js";
import { all } from "../shared/dom.js";
import { facts } from "../shared/live.js";
import { buzz } from "./stage.js";

/** @param {(name: string) => void} sound */
export function burn(sound) {
  let heard = readClock();
  setInterval(() => {
    const clock = readClock();
    const { scene, length } = facts();
    const ending = clock.running && clock.seconds > 0 && clock.seconds <= 10 && scene === "play";
    document.body.classList.toggle("last-ten", ending);
    const burnt = 1 - Math.min(1, clock.exact / Number(length) || 0);
    const transform = `translateX(${(-100 * burnt).toFixed(1)}%)`;
    for (const part of all(".rope i, .flame")) part.style.transform = transform;
    if (clock.countdown && clock.countdown !== heard.countdown) sound("tick");
    if (ending && clock.seconds !== heard.seconds) sound("tick");
    if (clock.running && heard.seconds > 60 && clock.seconds <= 60 && clock.seconds)
      sound("minute");
    if (heard.seconds && !clock.seconds && scene === "play") {
      sound("timeUp");
      buzz();
    }
    heard = clock;
  }, 100);
}
