"""Tells screens to refetch: the wall at once, staff soon, and phones only when it concerns them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from flask_socketio import SocketIO
from gevent.event import Event as Signal

from facilitator.angrygrams import facts
from facilitator.fact import Fact
from facilitator.house import HouseFact, ShowChanged
from facilitator.letterjam.facts import JamFact, TableFact
from facilitator.venue import Venue

_TICK = 0.05
_PHONES_A_TICK = 15
_RANK_REFRESH_GAP = 0.2  # between one phone and the next
_WALL_GAP = 0.02


@dataclass
class Listener:
    screen: str  # wall, scorer, host, phone, jam, print, or script for anything else
    device: str | None
    address: str
    table: str
    sound: bool = False


class Push:
    def __init__(self, venue: Venue, socketio: SocketIO) -> None:
        self.listeners: dict[str, Listener] = {}
        self._venue = venue
        self._socketio = socketio
        self._wake = Signal()
        self._by_screen: dict[str, dict[str, Listener]] = {}
        self._due: dict[str, float] = {}  # screens, and since when
        self._told_at: dict[str, float] = {}
        self._players: set[int] = set()  # the "owners" of changed words
        self._phones_due: dict[str, None] = {}  # a queue without repeats
        self._ranks_moved = False
        self._rank_sweep: list[str] = []
        self._moment: object = None
        venue.on_change = self.announce

    def add(self, sid: str, listener: Listener) -> None:
        self.listeners[sid] = self._by_screen.setdefault(listener.screen, {})[sid] = listener
        self.refresh("host")

    def remove(self, sid: str) -> None:
        if listener := self.listeners.pop(sid, None):
            del self._by_screen[listener.screen][sid]
            self.refresh("host")

    def on(self, screen: str) -> dict[str, Listener]:
        return self._by_screen.get(screen, {})

    def refresh(self, *screens: str) -> None:
        self._due = dict.fromkeys(screens, time.monotonic()) | self._due
        self._wake.set()

    def refresh_all(self) -> None:
        self.refresh("wall", "scorer", "host", "script")
        self._phones_due.update(dict.fromkeys([*self.on("phone"), *self.on("jam")]))

    def announce(self, happened: Sequence[Fact]) -> None:
        self.refresh("host")
        if happened:
            # Each fact adds one correction at most, whose word has left a player.
            latest = self._venue.ledger.event.game.corrections[-len(happened) :]
            self._players |= {correction.before.player for correction in latest}
        for fact in happened:
            self._mark(fact)

    def run(self) -> None:
        while True:
            self._wake.wait(_WALL_GAP if "wall" in self._due else _TICK)
            self._wake.clear()
            self._watch_clock()
            # Staff pages grow with the room, so a large room refetches them less often.
            staff_gap = 0.1 + len(self._venue.ledger.event.game.players) / 1000
            gaps = {"wall": _WALL_GAP, "script": _TICK, "scorer": staff_gap, "host": staff_gap}
            for screen, gap in gaps.items():
                if self._is_turn_of(screen) and self._waited(screen, gap):
                    del self._due[screen]
                    self._tell(list(self.on(screen)))
            if self._waited("phone", _TICK):
                self._tell(self._next_phones())

    def _is_turn_of(self, screen: str) -> bool:
        """The wall gets a head start, so that it does not queue behind the other screens."""
        wait = 0 if screen == "wall" else _TICK
        return screen in self._due and time.monotonic() - self._due[screen] >= wait

    def _mark(self, fact: Fact) -> None:
        event = self._venue.ledger.event
        match fact:
            case facts.WordOffered():
                self._players.add(fact.player)
                self.refresh("scorer", "owners")
            case facts.EntryWritten() | facts.EntryVoided():
                if entry := event.game.entries.get(fact.id):
                    self._players.add(entry.player)
                self._ranks_moved = True
                self.refresh("wall", "scorer", "script", "owners")
            case (
                facts.PlayerJoined()
                | facts.GuestListed()
                | facts.PlayerClaimed(was=None, returns=False)
            ):
                self.refresh("wall", "scorer", "script")
            case JamFact():
                code = fact.table if isinstance(fact, TableFact) else ""
                seated = (sid for sid, phone in self.on("jam").items() if phone.table == code)
                self._phones_due = dict.fromkeys(seated) | self._phones_due
                self.refresh("script", *(["wall"] if event.house.show.slide == "jam" else []))
            case HouseFact() if not isinstance(fact, ShowChanged):
                self.refresh("wall", "scorer", "script")
            case _:
                self.refresh_all()

    def _watch_clock(self) -> None:
        """The reveal and the buzzer come from time passing, and have no fact of their own."""
        ledger = self._venue.ledger
        now, current = ledger.clock.now(), ledger.event.game.open_round
        moment = (ledger.id, ledger.event.game.phase(now), bool(current and current.countdown(now)))
        if moment != self._moment:
            self._moment = moment
            self.refresh_all()

    def _next_phones(self) -> list[str]:
        phones = self.on("phone")
        if self._is_turn_of("owners"):
            del self._due["owners"]
            game = self._venue.ledger.event.game
            devices = {d for d, n in game.phones.items() if game.player(n).number in self._players}
            concerned = (sid for sid, phone in phones.items() if phone.device in devices)
            self._phones_due = dict.fromkeys(concerned) | self._phones_due
            self._players.clear()
        batch = list(self._phones_due)[:_PHONES_A_TICK]
        for sid in batch:
            del self._phones_due[sid]
        # Other people's words move a player's rank, which trickles out when all else is sent.
        if self._ranks_moved and not self._rank_sweep:
            self._ranks_moved, self._rank_sweep = False, list(phones)
        if self._rank_sweep and not batch and self._waited("ranks", _RANK_REFRESH_GAP):
            batch.append(self._rank_sweep.pop())
        return batch

    def _waited(self, what: str, gap: float) -> bool:
        if time.monotonic() - self._told_at.get(what, 0) < gap:
            return False
        self._told_at[what] = time.monotonic()
        return True

    def _tell(self, sids: list[str]) -> None:
        if sids:
            self._socketio.emit("changed", {"version": self._venue.ledger.event.version}, to=sids)
