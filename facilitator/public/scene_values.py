"""What each of the wall's scenes is given. `template` is its file in `templates/wall/scenes`."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from facilitator.angrygrams.lesson import Example
from facilitator.event.teaching import Place
from facilitator.public.board import Board, Lane, Page, Row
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
    is_secret: bool = False
    story_returns: bool = False


@dataclass
class Panels:
    """In place of a board that would not fit."""

    word_list: Page[str]
    leaders: list[Row]
    latest: list[Row]
    rows: int  # that each has room for


@dataclass
class Playing(Scene):
    board: Board
    panels: Panels | None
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
    crowning: Crowning
    climber: Honour | None
    missed: list[str]


class Plinth(NamedTuple):
    people: Page[Person | TeamTag]
    total: Decimal | int | None


@dataclass
class Podium(Scene):
    plinths: dict[int, Plinth | None]  # by rank; None until it is revealed
    of_teams: bool
    by_showdown: bool


@dataclass
class Showdown(Scene):
    rivals: Page[Person | TeamTag]
    counts: int  # of "one, two, show" so far


@dataclass
class OneAward(Scene):
    award: Honour
    winners: Page[Person | TeamTag]
    place: int
    count: int
