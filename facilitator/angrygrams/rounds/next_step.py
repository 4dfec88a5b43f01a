"""What comes next in an evening, and what a step back is, for the host's screens and clicker."""

from typing import Literal, NamedTuple

from facilitator.angrygrams.awards import finale as finale_steps
from facilitator.angrygrams.awards.finale import SHOWDOWNS, Finale, Moment
from facilitator.angrygrams.rounds import rolling, steps
from facilitator.angrygrams.state import Game, GameFact
from facilitator.languages import N_, _
from facilitator.refusal import AgainstRules

# By step: what the wall then shows, and the press that shows it.
_FINALE = {
    "drumroll": (N_("The wall shows the empty podium"), N_("Reveal the empty podium")),
    "place-3": (N_("The wall shows third place"), N_("Reveal third place")),
    "place-2": (N_("The wall shows second place"), N_("Reveal second place")),
    "place-1": (N_("The wall shows the winner"), N_("Reveal the winner")),
    "team-3": (N_("The wall shows the third team"), N_("Reveal the third team")),
    "team-2": (N_("The wall shows the second team"), N_("Reveal the second team")),
    "team-1": (N_("The wall shows the winning team"), N_("Reveal the winning team")),
    "award": (N_("The wall shows an award"), N_("Reveal the award")),
    "prize": (N_("The wall shows a prize"), N_("Reveal the prize")),
    "sheet": (N_("The wall shows the final scores"), N_("Reveal the final scores")),
    "showdown": (N_("The wall shows the showdown"), N_("Count: one, two, show")),
    "shared": (N_("The wall shows a shared win"), N_("Reveal the shared win")),
}


class Step(NamedTuple):
    does: Literal[
        "draw", "start", "end", "close", "finish", "reveal", "undo", "reopen", "unsettle", "play_on"
    ]
    label: str
    shows: str = ""  # the step of the finale that it leads to


def onward(game: Game, finale: Finale, now: float) -> Step | None:
    """None once the finale has shown everything."""
    played = len(game.rounds)
    match game.phase(now):
        case "lobby":
            return Step("draw", _("Draw letters for round 1"))
        case "draw":
            return Step("start", _("Reveal the theme and start"))
        case "play" if game.yet_to_score(played) or not game.expected_in(played):
            return Step("end", _("End the round early"))
        case "play":
            return Step("close", _("Everyone has scored: close round {round}", round=played))
        case "queue":
            return Step("close", _("Close round {round}", round=played))
        case "standings" if played < game.plan.rounds:
            return Step("draw", _("Next round: draw letters"))
        case "standings":
            return Step("finish", _("Finish the game"))
        case _:
            on_wall = finale.reached[-1]
            coming = [on_wall] if on_wall.name in SHOWDOWNS else finale.to_come
            return Step("reveal", _(_wording(coming[0])[1]), coming[0].name) if coming else None


def instead(game: Game, now: float) -> Step | None:
    """Between rounds, the host may also go against the plan."""
    if game.phase(now) != "standings":
        return None
    if len(game.rounds) < game.plan.rounds:
        return Step("finish", _("Finish early"))
    return Step("draw", _("Add a round"))


def backward(game: Game, finale: Finale, now: float) -> Step | None:
    """None in the lobby and in an open round, whose start is undone only on purpose."""
    match game.phase(now):
        case "draw":
            return Step("undo", _("Back: not yet"))
        case "standings":
            return Step("reopen", _("Reopen round {round}", round=len(game.rounds)))
        case "finale" if showdown := finale_steps.settled_on_wall(game, finale):
            return Step("unsettle", _("Undo the showdown"), showdown)
        case "finale" if earlier := finale.reached[:-1]:
            return Step("reveal", _("Back a step"), earlier[-1].name)
        case "finale":
            return Step("play_on", _("Back to the game"))
        case _:
            return None


def finale_news(finale: Finale) -> str:
    return _(_wording(finale.reached[-1])[0]) if finale.reached else ""


def _wording(step: Moment) -> tuple[str, str]:
    if step.name in SHOWDOWNS:
        return _FINALE["showdown"]
    if step.name in SHOWDOWNS.values() and len(step.to) > 1:
        return _FINALE["shared"]
    return _FINALE["award" if step.award else "prize" if step.prize else step.name]


def click(
    game: Game, finale: Finale, now: float, theme: str | None, *, back: bool
) -> list[GameFact]:
    """One press of a clicker. It may be in a pocket, so it leaves a running round alone."""
    if game.phase(now) == "play":
        message = _("The clicker leaves a running round alone. A button ends it early.")
        if back:
            message = _(
                "The clicker leaves a running round alone. “Undo: false start” takes the "
                "round back."
            )
        raise AgainstRules("round_running", message)
    if back and rolling.outlook(game):
        raise AgainstRules("no_further_step", _("Stop rolling before you go back."))
    played = len(game.rounds)
    match backward(game, finale, now) if back else onward(game, finale, now):
        case Step("draw"):
            return [steps.call_draw(game)]
        case Step("start"):
            return [steps.start(game, now, theme, None, rolling.COUNTDOWN)]
        case Step("close"):
            return [steps.close(game, played)]
        case Step("finish"):
            return [steps.finish(game)]
        case Step("reveal", shows=shows):
            return [finale_steps.reveal(game, finale, shows)]
        case Step("undo"):
            return [steps.undo_start(game, played + 1)]
        case Step("reopen"):
            return [steps.reopen(game, played)]
        case Step("unsettle", shows=shows):
            return finale_steps.unsettle(game, finale, of_teams=shows == "team-showdown")
        case Step("play_on"):
            return [finale_steps.play_on(game)]
        case _:
            raise AgainstRules("no_further_step", _("The clicker goes no further that way."))
