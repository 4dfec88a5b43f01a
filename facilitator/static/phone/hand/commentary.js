// What the arena says at each stage of a fight.

import { _ } from "../../shared/wording.js";

/**
 * @param {string} stage
 * @param {import("./held.js").Fight | null} fight
 * @returns {[title: string, line: string]}
 */
export function commentary(stage, fight) {
  if (!fight) {
    return stage === "code"
      ? [_("Type their code"), _("It is on their phone. Walk up and read it.")]
      : [_("Fight!"), _("Then tap rock, paper or scissors.")];
  }
  if (stage === "one" || stage === "two") return [stage === "one" ? _("One…") : _("Two…"), ""];
  if (stage === "again") return [_("Same sign!"), _("Go again.")];
  if (stage === "thrown") return [_("Ready…"), _("Waiting for their sign.")];
  if (stage === "throw") {
    const isChallenged = fight.role === "defender";
    const stakes = isChallenged ? _("They want your {want}, for their {give}.", fight) : "";
    return [_("Fight!"), stakes];
  }
  if (fight.won === null) return [_("The fight is off"), _("No swap.")];
  const title = fight.won ? _("You win!") : _("They win");
  if (stage !== "over") {
    return [title, fight.won ? _("Choose a swap, or no swap.") : _("They are choosing a swap…")];
  }
  return [title, fight.swap ? _("You get {got}, and give {gave}.", fight.swap) : _("No swap.")];
}
