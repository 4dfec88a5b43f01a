// What a player's page does, with cards or on phones.

import "../shared/actions.js";
import { byId } from "../shared/dom.js";
import { facts, goLive } from "../shared/live.js";
import { showKeepsake } from "./keepsake.js";

/** @param {Omit<import("../shared/live.js").Screen, "hello" | "around"> & {updated?: () => void}} screen */
export function keepCurrent({ updated, ...screen }) {
  const { letters, event } = facts();
  goLive({
    ...screen,
    hello: { screen: "phone" },
    around(apply) {
      apply();
      if (letters !== facts().letters || event !== facts().event) return location.reload();
      updated?.();
      showKeepsake();
    },
  });
  byId("look").addEventListener("load", showKeepsake);
  showKeepsake();
}
