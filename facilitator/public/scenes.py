"""Which scene the wall shows, and what is in it. A scene with too much to say turns its pages."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from facilitator.angrygrams import lesson
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.awards.honours import Award
from facilitator.angrygrams.state import Player
from facilitator.event import Event, teaching
from facilitator.languages import _, ngettext
from facilitator.public import board, handouts, people
from facilitator.public.people import crowning
from facilitator.public.scene_values import (
    Adjustments,
    Draw,
    Lesson,
    Lobby,
    OneAward,
    Playing,
    Plinth,
    Podium,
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
_MOST_ON_A_PLINTH = 4
_MOST_LANES = 12
_MOST_HANDOUTS = 8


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
    if game.finale:
        step = event.derived(honours.finale_so_far)[-1]
        return {"awards": "awards", "sheet": "final"}.get(step, "podium")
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
            "podium": self._podium,
            "awards": self._awards,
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

    def _race(self) -> board.Page[board.Lane]:
        return board.page_of(board.lanes(self._view), _MOST_LANES, self.turn)

    def _board(self, turn: int) -> board.Board:
        """Where nobody rests, a leaver's score stays up. At a stall they would be most of it."""
        game = self._game
        only = {player.number for player in game.playing()} if game.plan.rest_after else None
        return board.of_round(self._view, len(game.rounds), turn, only)

    def _standings(self, turn: int, *, story_returns: bool = False) -> Scene:
        return Scores("standings", self._board(turn), self._race(), story_returns)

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
        return Playing("play", self._board(self.turn), self._race(), scored, len(expected))

    def _between_rounds(self) -> Scene:
        """The round's story once, and then the standings."""
        game, view, number = self._game, self._view, len(self._game.rounds)
        if self.event.setup.show.round_winners and (crowned := crowning(view, game)):
            # This story comes round again, for those who are only passing.
            if turn := self.turn % (1 + self._board(0).pages):
                return self._standings(turn - 1, story_returns=True)
            return Story("story", [], [], crowned)
        if not game.rounds[-1].multiplier:  # a practice has no best word or climber
            return self._standings(self.turn)
        if self.turn:
            return self._standings(self.turn - 1)
        best = honours.best_word(game, number, view.masks)
        points = (
            ngettext("{count} point", "{count} points", best.points)
            if best and view.shows_points(best.player)
            else ""
        )
        level = honours.level_with(game, best, view.masks) if best else 0
        told = [
            best and Award(_("Best word"), game.players[best.player], points, best, level),
            honours.biggest_climber(game, number) if view.shows_totals else None,
        ]
        story = [people.honour(view, award) for award in told if award]
        missed = rulings.room_missed(self.event, game.rounds[-1])
        if not story and not missed:
            return self._standings(0)
        return Story("story", story, missed, None)

    def _podium(self) -> Scene:
        revealed, plinths = self.event.derived(honours.finale_so_far), {}
        places, teams = honours.podium(self._game), honours.team_podium(self._game)
        if teams and (revealed[-1].startswith("team-") or not places):
            for rank, level in teams.items():
                if not self._view.is_top_team_rank(rank):
                    break
                named = level if f"team-{rank}" in revealed else []
                tags = [people.team_tag(row.team) for row in named]
                plinths[rank] = _plinth(tags, named[0].score if named else None)
            return Podium("podium", plinths, of_teams=True)
        for rank, rows in places.items():
            if not self._view.is_top_rank(rank):
                break
            shown = rows if f"place-{rank}" in revealed else []
            winners = [people.person(self._view, row.player) for row in shown]
            plinths[rank] = _plinth(winners, shown[0].total if shown else None)
        return Podium("podium", plinths, of_teams=False)

    def _awards(self) -> Scene:
        game, view = self._game, self._view
        won = [people.honour(view, award) for award in view.awards()]
        won += [handouts.prize(view, game, prize) for prize in game.prizes.values()]
        page = board.page_of(won, 1, self.turn)
        shown = page.items
        return OneAward("awards", shown[0] if shown else None, page.number, page.count)


def _plinth(
    level: list[people.Person] | list[people.TeamTag], total: Decimal | int | None
) -> Plinth:
    fit, rest = level[:_MOST_ON_A_PLINTH], level[_MOST_ON_A_PLINTH:]
    return Plinth(fit, len(rest), total)
