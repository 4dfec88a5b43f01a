"""What each of the wall's scenes is given. `template` is its file in `templates/wall/scenes`."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from facilitator.angrygrams.lesson import Example
from facilitator.event.teaching import Place
from facilitator.public.board import Board, Lane, Page
from facilitator.public.handouts import Handout
from facilitator.public.people import Crowning, Honour, Person, TeamTag


@dataclass
class Scene:
    template: str


@dataclass
class Lobby(Scene):
    count: int
    people: list[Person]
    size: int
    page: str
    team: TeamTag | None


@dataclass
class Draw(Scene):
    count: int
    faces: list[Person]


@dataclass
class Lesson(Scene):
    place: Place
    story: Example
    fighters: list[Person]  # the challenger, and the defender


@dataclass
class Scores(Scene):
    board: Board
    race: Page[Lane]
    story_returns: bool = False


@dataclass
class Playing(Scene):
    board: Board
    race: Page[Lane]
    scored: int
    expected: int


@dataclass
class Sheet(Scene):
    board: Board


@dataclass
class Adjustments(Scene):
    given: Page[Handout]


@dataclass
class Story(Scene):
    story: list[Honour]
    missed: list[str]
    crowning: Crowning | None


class Plinth(NamedTuple):
    people: list[Person] | list[TeamTag]
    more: int
    total: Decimal | int | None


@dataclass
class Podium(Scene):
    plinths: dict[int, Plinth]  # by rank
    of_teams: bool


@dataclass
class OneAward(Scene):
    award: Honour | None
    place: int
    count: int
