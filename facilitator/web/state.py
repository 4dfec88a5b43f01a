"""What one running server holds, and how a request gets at it."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from flask import current_app, g
from gevent.event import Event as Signal

from facilitator.angrygrams.state import Game
from facilitator.event import Event
from facilitator.event.writer import Writer
from facilitator.languages import N_
from facilitator.laptop.awake import Awake
from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.printing.bundle import Bundle
from facilitator.web.live.desks import Desks
from facilitator.web.live.push import Push
from facilitator.web.throttle import Throttle
from facilitator.web.turns import Turns


class Meant(Enum):
    """Which event a route means while a rehearsal is on show."""

    REAL = auto()
    USUALLY_REAL = auto()  # the real one, unless the request names the rehearsal or this is a demo
    ON_SHOW = auto()  # the rehearsal, unless the request names the real one


class Server:
    def __init__(self, serving: Serving, network: Network, push: Push, demo: bool) -> None:
        self.serving, self.network, self.push = serving, network, push
        self.demo = demo  # even the "real" event is thrown away
        self.bundle: Bundle | None = None  # only in memory, since a poster may hold a password
        self.joins = Throttle(60, N_("Too many joins from this address."))
        self.wrong_pins = Throttle(5, N_("Too many wrong PINs."))
        self.moves = Throttle(240, N_("Too many moves from this phone."))
        self.wrong_codes = Throttle(5, N_("Too many wrong codes."))
        # A whole room can share one address, behind a hotspot or a proxy.
        self.address_joins = Throttle(500, N_("Too many people joining at once."))
        self.address_wrong_pins = Throttle(30, N_("Too many wrong PINs."))
        # Its least rest stands for the work of sending so long an answer.
        self.standings_turns = Turns(rest_per_work=3, least_rest=0.01)
        self.wall_turns = Turns(rest_per_work=3)
        self.phone_turns = Turns()  # no rest, or a roomful would time out
        # Words that wait on a device for their round, as it last said: by event, device and round.
        self.held_words: dict[str, dict[tuple[str, str], dict[int, int]]] = {}
        self.desks = Desks()
        self.stopping, self.awake = Signal(), Awake()
        self.folder, self.background = serving.folder, serving.background

    @property
    def url(self) -> str:
        return self.network.url(self.serving.real.event.setup.show.address)


def server() -> Server:
    found: Server = current_app.extensions["server"]
    return found


def meant() -> Meant:
    chosen: Meant = g.get("meant", Meant.ON_SHOW)
    return chosen


@contextmanager
def meaning(chosen: Meant) -> Iterator[None]:
    """For part of a page that shows both events."""
    before, g.meant = meant(), chosen
    try:
        yield
    finally:
        g.meant = before


def writer() -> Writer:
    """The event that this request is about. Routes reach a rehearsal through this alone."""
    serving, named = server().serving, g.get("named_event")
    if not serving.rehearsal or meant() is Meant.REAL or named == serving.real.id:
        return serving.real
    if meant() is Meant.ON_SHOW or server().demo or named == serving.rehearsal.id:
        return serving.rehearsal
    return serving.real


def event() -> Event:
    return writer().event


def real_event() -> Event:
    return server().serving.real.event


def game() -> Game:
    return event().game


def now() -> float:
    return writer().clock.now()
