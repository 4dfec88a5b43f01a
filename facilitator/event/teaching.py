"""Steps the room through the lesson, which is a slide that leads into the game."""

from typing import NamedTuple

from facilitator.angrygrams import lesson
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.state import Game
from facilitator.event.setup import ShowChanged
from facilitator.event.state import Event
from facilitator.fact import Fact


class Place(NamedTuple):
    page: lesson.Page
    number: int  # from 1
    of: int
    leads_to_draw: bool  # it is the last page, and a round is still to come


def place_in_lesson(event: Event) -> Place | None:
    """None unless the wall is showing it, which it never does over a round."""
    game, show = event.game, event.setup.show
    if show.slide != "lesson" or game.open_round:
        return None
    pages = lesson.pages(game.plan.hand, game.on_phones)
    at = min(max(0, show.lesson_page), len(pages) - 1)
    is_last, to_come = at == len(pages) - 1, len(game.rounds) < game.plan.rounds
    return Place(pages[at], at + 1, len(pages), is_last and to_come and not game.finished)


def click(game: Game, place: Place, *, back: bool) -> Fact:
    wanted = place.number + (-1 if back else 1)
    if 1 <= wanted <= place.of:
        return ShowChanged({"lesson_page": wanted - 1})
    if place.leads_to_draw:
        return steps.call_draw(game)
    return ShowChanged({"slide": "game"})


def draw_for_practice(game: Game) -> list[Fact]:
    short = PlanChanged({"multiplier": 0, "practice_seconds": lesson.PRACTICE_SECONDS})
    return [steps.call_draw(game), short]
