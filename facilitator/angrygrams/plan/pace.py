"""When an evening that has begun will end, if it goes on as it has so far."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from facilitator.angrygrams.plan import schedule
from facilitator.angrygrams.state import Game, Round
from facilitator.settings.declared import MOST_ROUNDS

_LONGEST_STOP = 3600  # seconds; anything longer was not part of one sitting


class Ending(NamedTuple):
    at: float  # the podium's end, on the event's clock
    minutes_over: int  # the time that the host allowed; 0 if within it


def ending(game: Game, now: float) -> Ending | None:
    """None before a round has been played here, after the last, and for a stall with no end."""
    timed = [played for played in game.rounds if not played.on_paper]
    if game.finished or not timed or game.plan.rounds == MOST_ROUNDS:
        return None
    evening, plan = schedule.evening_of(game), game.plan
    overruns = [_overrun(played) for played in timed if played.closed and played.multiplier]
    gaps = [later.started_at - earlier.deadline for earlier, later in pairwise(timed)]
    overrun = _typical(overruns, schedule.queue_seconds(evening))
    gap = _typical(gaps, schedule.gap_seconds(evening))
    to_come = game.rounds_in_all - len(game.rounds)
    lengths = [plan.seconds_at(1 if n else plan.multiplier) for n in range(to_come)]
    left = sum(gap + max(0, seconds + overrun) for seconds in lengths)
    if current := game.open_round:
        on_clock = current.countdown(now) + current.seconds_left(now)
        left += max(0, (on_clock or current.deadline - now) + overrun)
    elif to_come:
        left -= min(gap, now - game.rounds[-1].deadline)
    at = now + left + 60 * schedule.FINALE_MINUTES
    before_play = schedule.door_seconds(evening) + 60 * schedule.LESSON_MINUTES
    taken = round((at - timed[0].started_at + before_play) / 60)
    return Ending(at, max(0, taken - plan.minutes) if plan.minutes else 0)


def _overrun(played: Round) -> float:
    """Less than nothing if it closed early. A closed round's deadline is when it closed."""
    return played.played_by(played.deadline) - played.seconds


def _typical(seen: list[float], assumed: float) -> float:
    """One stop for pizza should not be expected again after every round."""
    usual = [seconds for seconds in seen if seconds < _LONGEST_STOP]
    return median([*usual, assumed] if len(usual) == 2 else usual or [assumed])
