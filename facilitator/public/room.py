"""What every page knows about the event."""

from dataclasses import dataclass

from facilitator.angrygrams.rounds import rolling
from facilitator.event import Event
from facilitator.letterjam import session
from facilitator.public import word_lists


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
    phones: bool
    multiplier: int  # of the open round, or else the next
    next_up: str  # once a rolling round's time is up: start, parked or limit
    break_left: float
    language: str
    hand: int  # in the round being played, or else the next
    on_phones: bool  # and not with cards
    jam_left: float | None  # on the clock of Letter Jam's session, if it has one
    word_list: list[str]  # the open round's, if its theme is one


def room(event: Event, now: float) -> Room:
    plan, timing = event.game.plan, None
    if current := event.game.open_round:
        left, length = current.seconds_left(now), current.played_by(current.deadline)
        timing = Timing(left, length, current.countdown(now), current.paused_at is not None)
    coming = rolling.outlook(event.game)
    if coming and (coming.next in ("close", "host") or event.game.phase(now) == "play"):
        coming = None
    return Room(
        event.title,
        bool(plan.title),
        event.game.rounds_in_all,
        plan.registration_open,
        timing,
        event.setup.logo_id,
        event.setup.show.phones,
        current.multiplier if current else plan.multiplier,
        coming.next if coming else "",
        max(0, coming.at - now) if coming and coming.next == "start" else 0,
        event.game.language.code,
        current.hand if current else plan.hand,
        event.game.on_phones,
        session.seconds_left(event.jam, now),
        word_lists.on_show(event, now),
    )
