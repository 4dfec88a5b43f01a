"""What one running server holds, and how a request gets at it."""

from dataclasses import dataclass, field

from flask import current_app

from facilitator.angrygrams.state import Game
from facilitator.event import Event
from facilitator.printing.bundle import Bundle
from facilitator.venue import Venue
from facilitator.web.awards import Awards
from facilitator.web.network import Network
from facilitator.web.push import Push
from facilitator.web.standings_text import StandingsText
from facilitator.web.throttle import Throttle
from facilitator.web.turns import Turns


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
    awards: Awards = field(default_factory=Awards)
    guest_standings: StandingsText = field(default_factory=lambda: StandingsText(staff=False))
    staff_standings: StandingsText = field(default_factory=lambda: StandingsText(staff=True))
    # Its least rest stands for the work of sending so long an answer.
    standings_turns: Turns = field(default_factory=lambda: Turns(rest_per_work=3, least_rest=0.01))
    wall_turns: Turns = field(default_factory=lambda: Turns(rest_per_work=3))
    phone_turns: Turns = field(default_factory=Turns)  # no rest, or a roomful would time out
    # A whole room can share one address, behind a hotspot or a proxy.
    address_joins: Throttle = field(default_factory=lambda: Throttle(500, "people joining at once"))
    address_wrong_pins: Throttle = field(default_factory=lambda: Throttle(30, "wrong PINs"))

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
