"""What every page knows about the event."""

from dataclasses import dataclass

from facilitator.event import Event


@dataclass(frozen=True)
class Timing:
    """The open round's clock, in seconds."""

    left: float
    length: float
    countdown: float
    paused: bool


@dataclass(frozen=True)
class Room:
    title: str
    named: bool
    rounds: int
    registration_open: bool
    timing: Timing | None
    logo: str  # tells one logo from the next; empty for none


def room(event: Event, now: float) -> Room:
    plan, timing = event.game.plan, None
    if current := event.game.open_round:
        left, length = current.seconds_left(now), current.played_by(current.deadline)
        timing = Timing(left, length, current.countdown(now), current.paused_at is not None)
    return Room(
        event.title,
        bool(plan.title),
        max(plan.rounds, len(event.game.rounds) + event.game.drawing),
        plan.registration_open,
        timing,
        event.house.logo_id,
    )
