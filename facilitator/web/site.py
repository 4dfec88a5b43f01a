"""What one running server holds, and how a request gets at it."""

from dataclasses import dataclass, field

from flask import current_app

from facilitator.angrygrams.state import Game
from facilitator.event import Event
from facilitator.printing.bundle import Bundle
from facilitator.venue import Venue
from facilitator.web.network import Network
from facilitator.web.push import Push
from facilitator.web.throttle import Throttle


@dataclass
class Site:
    venue: Venue
    network: Network
    push: Push
    demo: bool  # even the "real" event is thrown away
    bundle: Bundle | None = None  # kept in memory only, since a poster may hold a password
    joins: Throttle = field(default_factory=lambda: Throttle(60, "joins from this address"))
    wrong_pins: Throttle = field(default_factory=lambda: Throttle(5, "wrong PINs"))
    moves: Throttle = field(default_factory=lambda: Throttle(240, "moves from this phone"))

    @property
    def url(self) -> str:
        return self.network.url(self.venue.real.event.house.show.address)


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def event() -> Event:
    return site().venue.ledger.event


def game() -> Game:
    return event().game


def now() -> float:
    return site().venue.ledger.clock.now()
