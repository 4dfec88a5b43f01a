"""Which scene the wall shows, and what is in it. A scene with too much to say turns its pages."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from facilitator.angrygrams import lesson
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.state import Player
from facilitator.event import Event, teaching
from facilitator.languages import _
from facilitator.public import board, finale, handouts, people, word_lists
from facilitator.public.scene_values import (
    Adjustments,
    Draw,
    Lesson,
    Lobby,
    Panels,
    Playing,
    Scene,
    Scores,
    Sheet,
    Story,
)
from facilitator.public.view import View
from facilitator.referee import rulings

REVEAL_SECONDS = 3
_MOST_ARRIVALS = 36
_MOST_FACES = 24
_MOST_LANES = 12
_MOST_HANDOUTS = 8
_MOST_LISTED = 36
_HALF_PANEL, _WHOLE_PANEL = 5, 10  # rows


def scene_of(event: Event, now: float) -> str:
    game = event.game
    # A slide left up by mistake must never hide the clock.
    if current := game.open_round:
        if current.countdown(now):
            return "countdown"
        counted_down = current.started_at > current.made_at
        revealing = counted_down and now < current.started_at + REVEAL_SECONDS
        return "reveal" if revealing else "play"
    if event.setup.show.slide != "game":
        return event.setup.show.slide
    if game.finished:
        return finale.scene_name(View(event).finale.reached[-1])
    return game.phase(now)


@dataclass
class Scenes:
    event: Event
    turn: int  # how many pages the wall has turned since the scene began

    def __post_init__(self) -> None:
        self._game, self._view = self.event.game, View(self.event)

    def values(self, scene: str) -> Scene:
        makers: dict[str, Callable[[], Scene]] = {
            "lobby": self._lobby,
            "lesson": self._lesson,
            "jam_lesson": self._lesson,
            "draw": self._draw,
            "play": self._play,
            "standings": self._between_rounds,
            "sheet": self._sheet,
            "podium": lambda: finale.podium(self._view, self._game, self.turn),
            "showdown": lambda: finale.showdown(self._view, self._game, self.turn),
            "awards": lambda: finale.award(self._view, self._game, self.turn),
            "final": self._final,
        }
        return makers[scene]() if scene in makers else Scene(scene)

    def _lobby(self) -> Scene:
        everyone = self._game.playing()
        if any(map(self._game.team_of, everyone)):
            return self._lobby_by_team(everyone)
        page = board.page_of(everyone[::-1], _MOST_ARRIVALS, self.turn)
        # On one page nobody moves as others join. On several, a newcomer is on the first.
        shown = page.items if page.count > 1 else everyone
        faces = [people.person(self._view, player) for player in shown]
        return Lobby("lobby", len(everyone), faces, page.size, page.label, None)

    def _lobby_by_team(self, everyone: list[Player]) -> Scene:
        """A team a page, so that people can find theirs."""
        pages = []
        for team in (*self._game.teams.values(), None):
            members = [player for player in everyone if self._game.team_of(player) is team]
            starts = range(0, len(members), _MOST_ARRIVALS)
            pages += [(team, members[start : start + _MOST_ARRIVALS]) for start in starts]
        page = board.page_of(pages, 1, self.turn)
        team, shown = page.items[0]
        faces = [people.person(self._view, player) for player in shown]
        tag = people.team_tag(team) if team else None
        return Lobby("lobby", len(everyone), faces, len(shown), page.label, tag)

    def _lesson(self) -> Scene:
        """The first two who are here act the fight out. Samples stand in for any who are not."""
        game, view, place = self._game, self._view, teaching.place_in_lesson(self.event)
        assert place
        here = (p for p in game.playing() if game.has_come(p) and view.name(p) == p.name)
        cast = [people.person(view, player) for player in islice(here, 2)]
        for number, name in ((101, "Ada"), (108, "Bo")):
            cast.append(people.Person(number, _("Sample {name}", name=name), False))
        return Lesson("lesson", place, lesson.example(game.plan.hand), cast[:2])

    def _draw(self) -> Scene:
        everyone = self._game.playing()
        faces = [people.person(self._view, player) for player in everyone[-_MOST_FACES:]]
        return Draw("draw", len(everyone), faces)

    def _race(self, most: int = _MOST_LANES) -> board.Page[board.Lane]:
        return board.page_of(board.race(self._view), most, self.turn)

    def _on_the_board(self) -> set[int] | None:
        """Where nobody rests, a leaver's score stays up. At a stall they would be most of it."""
        game = self._game
        return {player.number for player in game.playing()} if game.plan.rest_after else None

    def _board(self, turn: int) -> board.Board:
        return board.of_round(self._view, len(self._game.rounds), turn, self._on_the_board())

    def _standings(self, turn: int, *, story_returns: bool = False) -> Scene:
        is_secret = not self._view.shows_totals
        return Scores("standings", self._board(turn), self._race(), is_secret, story_returns)

    def _final(self) -> Scene:
        return Scores("final", board.of_best_words(self._view, self.turn), self._race())

    def _sheet(self) -> Scene:
        """Every page of words, and then of the host's points."""
        game, view, given = self._game, self._view, self._view.adjustments()
        of_words = board.of_all_rounds(view, game, 0).pages
        turn = self.turn % (of_words + math.ceil(len(given) / _MOST_HANDOUTS))
        if turn < of_words:
            return Sheet("sheet", board.of_all_rounds(view, game, turn))
        shown = [handouts.handout(view, game, one) for one in given]
        page = board.page_of(shown, _MOST_HANDOUTS, turn - of_words)
        return Adjustments("adjustments", page)

    def _play(self) -> Scene:
        number = len(self._game.rounds)
        expected = self._game.expected_in(number)
        scored = sum(number in player.entries for player in expected)
        everyone = self._board(self.turn)
        listed = word_lists.words_for(self.event, self._game.rounds[-1])
        panels = self._panels(listed) if listed or everyone.pages > 1 else None
        race = self._race(_HALF_PANEL if listed else _MOST_LANES)
        return Playing("play", everyone, panels, race, scored, len(expected))

    def _panels(self, listed: list[str]) -> Panels | None:
        """The left half is the word list's, or else the teams'. What is left shares the right."""
        game, view = self._game, self._view
        teams = board.race(view)
        rows = _HALF_PANEL if listed or teams else _WHOLE_PANEL
        is_full = bool(listed and teams)
        top = [] if is_full else board.leaders(view, len(game.rounds), rows, self._on_the_board())
        rows = rows if top or is_full else _WHOLE_PANEL
        is_alone = not (top or listed or teams)
        latest = board.latest(view, game, 2 * rows if is_alone else rows)
        if not (listed or top or latest):
            return None
        return Panels(board.page_of(listed, _MOST_LISTED, self.turn), top, latest, rows)

    def _between_rounds(self) -> Scene:
        """The round's story once, and then the standings."""
        game, view, number = self._game, self._view, len(self._game.rounds)
        crowns = self.event.setup.show.round_winners
        if self.turn and not crowns:
            return self._standings(self.turn - bool(game.rounds[-1].multiplier))
        crowned = people.crowning(view, game, with_best_words=crowns)
        if crowned.best_words:
            # This story comes round again, for those who are only passing.
            if turn := self.turn % (1 + self._board(0).pages):
                return self._standings(turn - 1, story_returns=True)
            return Story("story", crowned, None, [])
        if self.turn or not game.rounds[-1].multiplier:  # a practice has no best word or climber
            return self._standings(self.turn)
        climber = honours.biggest_climber(game, number) if view.shows_totals else None
        missed = rulings.room_missed(self.event, game.rounds[-1])
        if not (crowned.winners or climber or missed):
            return self._standings(0)
        return Story("story", crowned, people.honour(view, climber) if climber else None, missed)
