"""The steps of an evening: the draw, each round, and the finale."""

from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.awards.facts import leave_round
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.state import Game, GameFact, Round
from facilitator.fact import Stamp
from facilitator.settings.declared import MOST_ROUNDS


class AttendanceStarted(GameFact):
    """From here on, each round notes who was there for it. Formats 1 to 3 did not."""

    def apply(self, game: Game, stamp: Stamp) -> None:
        attendance.start(game)
        for player in game.players.values():
            player.mark = str(player.number)


class DrawCalled(GameFact):
    def apply(self, game: Game, stamp: Stamp) -> None:
        game.drawing, game.stepped_at = True, stamp.at


class RoundStarted(GameFact):
    theme: str
    started_at: float  # a little ahead when the wall counts down first
    deadline: float
    multiplier: int = 1  # 0 for a practice

    def apply(self, game: Game, stamp: Stamp) -> None:
        number = len(game.rounds) + 1
        started = Round(
            number,
            self.theme,
            self.started_at,
            self.deadline,
            made_at=stamp.at,
            multiplier=self.multiplier,
            hand=game.plan.hand,
            seconds=self.deadline - self.started_at,
        )
        game.drawing, game.showdown, game.team_showdown = False, None, None
        game.rounds.append(started)
        _take_from_plan(game, started)
        game.stepped_at = stamp.at


class ClockSet(GameFact):
    deadline: float
    paused_at: float | None

    def apply(self, game: Game, stamp: Stamp) -> None:
        current, now = game.rounds[-1], stamp.at
        was_left = round(current.seconds_left(now))
        current.end_pause(now)
        current.deadline, current.paused_at = self.deadline, self.paused_at
        current.cut_short = 0 if round(current.seconds_left(now)) else was_left or current.cut_short
        game.stepped_at = now


class RoundClosed(GameFact):
    def apply(self, game: Game, stamp: Stamp) -> None:
        attendance.take(game)
        current, now = game.rounds[-1], stamp.at
        current.end_pause(now)
        current.closed, current.deadline, current.cut_short = True, now, 0
        current.on_paper = current.made_at == now
        game.stepped_at = now


class RoundReopened(GameFact):
    def apply(self, game: Game, stamp: Stamp) -> None:
        game.drawing, game.rounds[-1].closed, game.stepped_at = False, False, stamp.at


class StartUndone(GameFact):
    """Takes back the draw, or the round that has just begun."""

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.stepped_at = stamp.at
        if game.drawing:
            game.drawing = False
            if game.plan.practice_seconds:  # the lesson's, which came with this draw
                game.plan.multiplier, game.plan.practice_seconds = 1, 0
            return
        undone = game.rounds.pop()
        _give_back_to_plan(game, undone)
        leave_round(game, undone.number)
        game.offers.pop(undone.number, None)
        for player in game.players.values():
            player.attendance.pop(undone.number, None)  # it may have been closed, and reopened


class FinaleStepped(GameFact):
    """Step 0 finishes the game; `None` takes the finish back."""

    step: int | None
    shows: str | None = None  # the step's name, which format 1 lacks

    def apply(self, game: Game, stamp: Stamp) -> None:
        was, game.drawing = game.finale, False
        game.finale = None if self.step is None else self.shows
        if self.step is not None and not self.shows:  # format 1 has only the step's number
            places = [f"place-{rank}" for rank in reversed(honours.podium(game))]
            steps = ["drumroll", *places, *["awards"] * bool(places), "sheet"]
            game.finale = steps[min(self.step, len(steps) - 1)]
        game.counts = game.counts + 1 if game.finale == was else 0
        if not (was and game.finale):
            game.winners_at_finish = [player.number for player in game.winners()]
            game.late_changes = []
            for player in game.players.values():
                player.after_finish = False


def _take_from_plan(game: Game, started: Round) -> None:
    plan, played = game.plan, started.theme.lower()
    places = (place for place, theme in enumerate(plan.themes) if theme.lower() == played)
    started.planned_place = next(places, None)
    before = plan.rounds
    plan.themes = [theme for theme in plan.themes if theme.lower() != played]
    plan.multiplier, started.practice_seconds, plan.practice_seconds = 1, plan.practice_seconds, 0
    # A practice is extra to the rounds that count.
    plan.rounds = max(min(plan.rounds + (not started.multiplier), MOST_ROUNDS), started.number)
    started.made_plan = plan.rounds if plan.rounds > before else None
    game.earlier_themes = []  # they would bring a played theme back


def _give_back_to_plan(game: Game, undone: Round) -> None:
    plan, place = game.plan, undone.planned_place
    if place is not None:
        plan.themes = [*plan.themes[:place], undone.theme, *plan.themes[place:]]
    plan.multiplier, plan.practice_seconds = undone.multiplier, undone.practice_seconds
    if plan.rounds == undone.made_plan:
        plan.rounds -= 1
    game.earlier_themes = []  # they lack this round's theme
