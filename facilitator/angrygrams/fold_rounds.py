"""Applies the steps of an evening to a `Game`: the draw, each round, and the finale."""

from typing import TYPE_CHECKING

from facilitator.angrygrams import facts, fold_extras, fold_plan
from facilitator.angrygrams.awards import finale
from facilitator.angrygrams.records import Round
from facilitator.angrygrams.rounds import attendance
from facilitator.fact import UnhandledFact

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Game


def move_on(game: "Game", fact: facts.GameFact, now: float) -> None:
    match fact:
        case facts.DrawCalled():
            game.drawing = True
        case facts.RoundStarted():
            _start(game, fact, now)
        case facts.ClockSet():
            _set_clock(game.rounds[-1], fact, now)
        case facts.RoundClosed():
            attendance.take(game)
            current = game.rounds[-1]
            current.end_pause(now)
            current.closed, current.deadline, current.cut_short = True, now, 0
            current.on_paper = current.made_at == now
        case facts.RoundReopened():
            game.drawing = False
            game.rounds[-1].closed = False
        case facts.StartUndone() if game.drawing:
            game.drawing = False
        case facts.StartUndone():
            _undo_start(game)
        case _:
            raise UnhandledFact(fact)
    game.sheet_revision += 1
    game.stepped_at = now


def step_finale(game: "Game", fact: facts.FinaleStepped) -> None:
    if game.finale_step is None or fact.step is None:
        game.winners_at_finish = [player.number for player in game.winners()]
        game.late_changes = []
        for player in game.players.values():
            player.after_finish = False
    game.drawing = False
    game.finale_step, game.finale_shows = fact.step, fact.shows
    if fact.step is not None and not fact.shows:  # format 1 has only the step's number
        steps = finale.steps(player.total for player in game.players.values())
        game.finale_shows = steps[min(fact.step, len(steps) - 1)]


def _start(game: "Game", fact: facts.RoundStarted, now: float) -> None:
    number = len(game.rounds) + 1
    started = Round(
        number, fact.theme, fact.started_at, fact.deadline, made_at=now, multiplier=fact.multiplier
    )
    game.drawing = False
    game.rounds.append(started)
    fold_plan.take_round(game, started)


def _set_clock(current: Round, fact: facts.ClockSet, now: float) -> None:
    was_left = round(current.seconds_left(now))
    current.end_pause(now)
    current.deadline, current.paused_at = fact.deadline, fact.paused_at
    current.cut_short = 0 if round(current.seconds_left(now)) else was_left or current.cut_short


def _undo_start(game: "Game") -> None:
    undone = game.rounds.pop()
    fold_plan.give_round_back(game, undone)
    fold_extras.leave_round(game, undone.number)
    game.offers.pop(undone.number, None)
    for player in game.players.values():
        player.attendance.pop(undone.number, None)  # it may have been closed, and reopened
