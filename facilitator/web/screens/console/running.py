"""The values behind the next step and parked words, on the console and the scorer's screen."""

import time
from typing import Any

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.plan import planning
from facilitator.angrygrams.rounds import next_step, rolling, steps
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.web.api.rounds import upcoming_theme
from facilitator.web.live import tablets
from facilitator.web.state import event, game, now, writer

_MORE_ROUNDS = 5  # offered when rolling has run out of them


def values() -> dict[str, Any]:
    latest, moment = len(game().rounds), now()
    return {
        "onward": next_step.onward(game(), moment),
        "backward": next_step.backward(game(), moment),
        "countdown": rolling.COUNTDOWN,
        "outlook": rolling.outlook(game()),
        "more_rounds": min(latest + _MORE_ROUNDS, planning.MOST_ROUNDS),
        "exact_time": lambda at: time_of_day(at, "%H:%M:%S"),
        "playing": len(game().playing()),
        "expected": len(game().expected_in(latest)),
        "waiting": len(game().yet_to_score(latest)),
        "missed_tablets": tablets.missed(),
        "held_words": tablets.held(),
        "can_undo_start": steps.can_undo_start(game()),
        "finale_so_far": event().derived(honours.finale_so_far),
        "next_theme": upcoming_theme(),
        "points": lambda entry, themed: tally.points(entry.word, themed, False, entry.multiplier),
        "advise": lambda e: rulings.advice(event(), e.word, game().round(e.round).theme),
        "masks": View(event()).masks,
    }


def time_of_day(at: float, pattern: str = "%H:%M") -> str:
    """A moment on the event's clock, as the laptop's would show it."""
    return time.strftime(pattern, time.localtime(at - writer().clock.offset()))
