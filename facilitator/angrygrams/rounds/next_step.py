"""What comes next in an evening, and what a step back is, for the host's screens and clicker."""

from typing import Literal, NamedTuple

from facilitator.angrygrams import facts
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.rounds import rolling, steps
from facilitator.angrygrams.state import Game
from facilitator.languages import _
from facilitator.refusal import AgainstRules


class Step(NamedTuple):
    does: Literal["draw", "start", "end", "close", "finish", "reveal", "undo", "reopen", "play_on"]
    shows: str = ""  # the step of the finale to reveal


def onward(game: Game, now: float) -> Step | None:
    """None once the finale has shown everything."""
    played = len(game.rounds)
    match game.phase(now):
        case "lobby":
            return Step("draw")
        case "draw":
            return Step("start")
        case "play" if game.yet_to_score(played) or not game.expected_in(played):
            return Step("end")
        case "play" | "queue":
            return Step("close")
        case "standings":
            return Step("draw" if played < game.plan.rounds else "finish")
        case "finale":
            to_come = honours.finale_steps(game)[len(honours.finale_so_far(game)) :]
            return Step("reveal", to_come[0]) if to_come else None


def backward(game: Game, now: float) -> Step | None:
    """None in the lobby and in an open round, whose start is undone only on purpose."""
    match game.phase(now):
        case "draw":
            return Step("undo")
        case "standings":
            return Step("reopen")
        case "finale":
            earlier = honours.finale_so_far(game)[:-1]
            return Step("reveal", earlier[-1]) if earlier else Step("play_on")
        case _:
            return None


def click(game: Game, now: float, theme: str | None, *, back: bool) -> facts.GameFact:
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
    match backward(game, now) if back else onward(game, now):
        case Step("draw"):
            return steps.call_draw(game)
        case Step("start"):
            return steps.start(game, now, theme, None, rolling.COUNTDOWN)
        case Step("close"):
            return steps.close(game, played)
        case Step("finish"):
            return steps.finish(game)
        case Step("reveal", shows):
            return steps.reveal(game, shows)
        case Step("undo"):
            return steps.undo_start(game, played + 1)
        case Step("reopen"):
            return steps.reopen(game, played)
        case Step("play_on"):
            return steps.step_finale(game, None, 0)
        case _:
            raise AgainstRules("no_further_step", _("The clicker goes no further that way."))
