"""Steps the room through a lesson, which is a slide that leads into its game."""

from typing import NamedTuple

from facilitator.angrygrams import lesson
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.state import Game
from facilitator.event.setup import LESSONS, ShowChanged
from facilitator.event.state import Event
from facilitator.fact import Fact
from facilitator.lesson import Page
from facilitator.letterjam import lesson as jam_lesson


class Place(NamedTuple):
    page: Page
    number: int  # from 1
    of: int
    leads_to_draw: bool  # it is the last page, and a round is still to come
    then: str  # the slide that follows it


def place_in_lesson(event: Event) -> Place | None:
    """None unless the wall is showing it, which it never does over a round."""
    game, show = event.game, event.setup.show
    if show.slide not in LESSONS or game.open_round:
        return None
    is_main = show.slide == "lesson"
    pages = lesson.pages(game.plan.hand, game.on_phones) if is_main else jam_lesson.pages()
    at = min(max(0, show.lesson_page), len(pages) - 1)
    is_last, to_come = at == len(pages) - 1, len(game.rounds) < game.plan.rounds
    leads_to_draw = is_main and is_last and to_come and not game.finished
    return Place(pages[at], at + 1, len(pages), leads_to_draw, LESSONS[show.slide])


def click(game: Game, place: Place, *, back: bool) -> Fact:
    wanted = place.number + (-1 if back else 1)
    if 1 <= wanted <= place.of:
        return ShowChanged({"lesson_page": wanted - 1})
    if place.leads_to_draw:
        return steps.call_draw(game)
    return ShowChanged({"slide": place.then})


def draw_for_practice(game: Game) -> list[Fact]:
    short = PlanChanged({"multiplier": 0, "practice_seconds": lesson.PRACTICE_SECONDS})
    return [steps.call_draw(game), short]
