"""Rounds that close and start by themselves, once the host has started the first."""

from typing import Literal, NamedTuple

from facilitator.angrygrams.state import Game

_LONGEST_QUEUE = 30  # seconds after the buzzer
COUNTDOWN = 3
_LONGEST_OUTAGE = 600  # seconds, after which starting the server is not carrying on


class Outlook(NamedTuple):
    next: Literal["close", "start", "parked", "limit", "host"]
    at: float = 0  # when it closes or starts


def outlook(game: Game) -> Outlook | None:
    """None while it is up to the host."""
    current = game.open_round
    if not (game.plan.rolling and game.rounds) or game.finished:
        return None
    if current and current.paused_at is not None:
        return None
    if not current and len(game.rounds) >= game.plan.rounds:
        return Outlook("limit")
    if game.stepped_at < game.reopened_at:
        return Outlook("host")
    if game.parked_ids or game.hands.waiting:
        return Outlook("parked")
    if current:
        queue = min(_LONGEST_QUEUE, game.plan.break_seconds / 3)
        return Outlook("close", max(current.deadline, game.stepped_at) + queue)
    return Outlook("start", game.stepped_at + game.plan.break_seconds)


def has_lapsed(game: Game, now: float) -> bool:
    """The next step would have come long ago, had the event been running."""
    last = max(game.stepped_at, game.rounds[-1].deadline) if game.rounds else now
    return now > last + game.plan.break_seconds + _LONGEST_OUTAGE


def due(game: Game, now: float) -> Literal["close", "start"] | None:
    coming = outlook(game)
    if coming and (coming.next == "close" or coming.next == "start") and coming.at <= now:
        return coming.next
    return None
