"""Sends words to the wall and moves to phones at once, and tells each screen when to refetch."""

import math
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import gevent
from flask_socketio import SocketIO
from gevent.event import Event as Signal

from facilitator.angrygrams.on_phones.facts import BagFact, FightFact, LineFact
from facilitator.angrygrams.players.facts import (
    GuestListed,
    PlayerClaimed,
    PlayerJoined,
    PlayerWoken,
)
from facilitator.angrygrams.teams.facts import TeamJoined
from facilitator.angrygrams.words.facts import EntryVoided, EntryWritten, WordOffered
from facilitator.event.setup import LogoSet, SetupFact, ShowChanged, ThemeExamplesSet, WordMaskSet
from facilitator.fact import Fact
from facilitator.letterjam.facts import (
    JamFact,
    PaperChosen,
    PaperJamScored,
    ResultRemoved,
    SeatDropped,
    SeatLeft,
    SeatTaken,
    SessionFact,
    TableClosed,
    TableFact,
    VerdictOverruled,
    WordsRevealed,
)
from facilitator.my_events.serving import Serving
from facilitator.public.brawl import brawl
from facilitator.public.hand import own_hand
from facilitator.public.handouts import just_made
from facilitator.public.scenes import scene_of
from facilitator.public.spotlight import Spotlight, spotlight
from facilitator.public.view import View
from facilitator.web.live.phone_queue import PhoneQueue
from printables.drawing.faces import face

_TICK = 0.05
_BRAWL_GAP = 0.3
_HANDS_AT_ONCE = 8
_WHOLE_ROOM = ("wall", "scorer", "script")  # the screens that show everyone
_RESULTS = (PaperJamScored, ResultRemoved, VerdictOverruled, WordsRevealed)


@dataclass
class Listener:
    screen: str  # wall, preview, scorer, console, phone, jam, or script for anything else
    device: str | None
    address: str
    table: str
    sound: bool = False


def spotlight_json(shown: Spotlight) -> dict[str, Any]:
    return asdict(shown) | {"face": face(shown.person.number, shown.person.team_colour)}


class Push:
    def __init__(self, serving: Serving, socketio: SocketIO) -> None:
        self.listeners: dict[str, Listener] = {}
        self._serving = serving
        self._socketio = socketio
        self._wake = Signal()
        self._by_screen: dict[str, dict[str, Listener]] = {}
        self._due: dict[str, float] = {}  # screens, and when to tell them
        self._new_word: int | None = None  # of several at once, the wall could show only the last
        self._phones = PhoneQueue()
        self._fighters: dict[int, list[str]] | None = None  # sockets by player's id, when known
        self._brawl_at: float | None = None  # when to tell the wall of the fighting
        self._moment: object = None
        self._on_wall: object = None
        serving.on_change = self.announce
        serving.on_change_backstage = self.refresh_all

    def add(self, sid: str, listener: Listener) -> None:
        self.listeners[sid] = self._by_screen.setdefault(listener.screen, {})[sid] = listener
        self._fighters = None
        self.refresh("console")

    def remove(self, sid: str) -> None:
        if listener := self.listeners.pop(sid, None):
            del self._by_screen[listener.screen][sid]
            self.refresh("console")

    def on(self, screen: str) -> dict[str, Listener]:
        return self._by_screen.get(screen, {})

    def refresh(self, *screens: str) -> None:
        """Soon, so that a run of changes costs one refetch; a large room's pages, less soon."""
        wait = _TICK + len(self._serving.on_show.event.game.players) / 1000
        for screen in (*screens, *["preview"] * ("wall" in screens)):
            prompt = screen in ("wall", "script")
            self._due.setdefault(screen, time.monotonic() + (_TICK if prompt else wait))

    def refresh_all(self) -> None:
        self._fighters = None
        self.refresh(*_WHOLE_ROOM, "console")
        self._phones.add([*self.on("phone"), *self.on("jam")])

    def refresh_history(self) -> None:
        """For the screens that show earlier games."""
        self.refresh("wall", "console", "script")
        self._phones.add(list(self.on("jam")))

    def announce(self, happened: Sequence[Fact]) -> None:
        if self._serving.on_show.event.game.hands.touched:
            self._wake.set()
        if any(isinstance(fact, FightFact) for fact in happened):
            self._brawl_at = self._brawl_at or time.monotonic() + _BRAWL_GAP
        if happened and all(isinstance(fact, FightFact) for fact in happened):
            return  # so a fight costs the same in a room of any size
        self.refresh("console")
        if happened:
            # Each fact adds one correction at most, whose word has left a player.
            latest = self._serving.on_show.event.game.corrections[-len(happened) :]
            self._phones.players |= {correction.before.player for correction in latest}
        for fact in happened:
            self._mark(fact)

    def run(self) -> None:
        while True:
            if self._wake.wait(_TICK / 2):
                self._wake.clear()
                with self._serving.real.event.speaking():
                    self._send_new_word()
                    self._send_hands()
            if self._brawl_at and self._brawl_at <= time.monotonic():
                self._send_brawl()
            self._watch_clock()
            for screen in [screen for screen, at in self._due.items() if at <= time.monotonic()]:
                del self._due[screen]
                self._tell(list(self.on(screen)))
            self._tell(self._phones.take(self._serving.on_show.event.game, self.on("phone")))

    def _mark(self, fact: Fact) -> None:
        event = self._serving.on_show.event
        match fact:
            case FightFact() | BagFact():
                pass
            case LineFact():
                self._due["scorer"] = min(
                    self._due.get("scorer", math.inf), time.monotonic() + _TICK
                )
                if event.game.plan.rolling:  # which waits for these words, and says so
                    self.refresh("wall")
            case WordOffered():
                self._phones.players.add(fact.player)
                self.refresh("scorer")
            case EntryWritten() | EntryVoided():
                if entry := event.game.entries.get(fact.id):
                    self._phones.players.add(entry.player)
                    if entry.revision == 1 or event.game.corrections[-1].before.parked:
                        self._new_word = entry.id
                        self._wake.set()
                self._phones.ranks_moved = True
                self.refresh(*_WHOLE_ROOM)
            case (
                PlayerJoined()
                | GuestListed()
                | PlayerWoken()
                | PlayerClaimed(was=None, returns=False)
            ):
                self._fighters = None
                self.refresh(*_WHOLE_ROOM)
            case TeamJoined():
                self._phones.players.update(fact.players)
                self.refresh(*_WHOLE_ROOM)
            case SessionFact():
                self.refresh_all()
            case SeatTaken() | SeatLeft() | SeatDropped() | PaperChosen() | TableClosed() if (
                event.jam.tables[fact.table].number
            ):
                self.refresh_all()  # a player's own page says where they sit
            case JamFact():
                code = fact.table if isinstance(fact, TableFact) else ""
                seated = [sid for sid, phone in self.on("jam").items() if phone.table == code]
                self._phones.add(seated, first=True)
                if isinstance(fact, _RESULTS):
                    self.refresh_history()
                self.refresh("script", *(["wall"] if event.setup.show.slide == "jam" else []))
                self.refresh(*["scorer"] * bool(event.jam.session))  # for the host's big button
            case ShowChanged() if fact.changes.keys() == {"lesson_page"}:
                self.refresh(*_WHOLE_ROOM)
            case SetupFact() if not isinstance(
                fact, ShowChanged | LogoSet | ThemeExamplesSet | WordMaskSet
            ):
                self.refresh(*_WHOLE_ROOM)
            case _:
                self.refresh_all()

    def _send_new_word(self) -> None:
        event, walls = self._serving.on_show.event, [*self.on("wall"), *self.on("preview")]
        entry, self._new_word = event.game.entries.get(self._new_word or 0), None
        if walls and entry and (shown := spotlight(View(event), event.game, entry)):
            self._socketio.emit("word", spotlight_json(shown), to=walls)

    def _send_hands(self) -> None:
        writer = self._serving.on_show
        touched = writer.event.game.hands.touched
        while touched and writer is self._serving.on_show:
            for sid in self._sockets_by_player().get(touched.pop(), ()):
                listener = self.listeners.get(sid)
                if listener and listener.device in writer.event.game.phones:
                    hand = own_hand(writer.event, listener.device or "", writer.clock.now())
                    self._socketio.emit("hand", hand | {"event": writer.id}, to=sid)
            if len(touched) % _HANDS_AT_ONCE == _HANDS_AT_ONCE - 1:
                gevent.sleep(0.001)

    def _sockets_by_player(self) -> dict[int, list[str]]:
        if self._fighters is None:
            game, self._fighters = self._serving.on_show.event.game, {}
            for sid, listener in self.on("phone").items():
                if owner := game.phone_owner(listener.device):
                    self._fighters.setdefault(owner.id, []).append(sid)
        return self._fighters

    def _send_brawl(self) -> None:
        self._brawl_at = None
        if walls := [*self.on("wall"), *self.on("preview")]:
            with self._serving.real.event.speaking():
                self._socketio.emit("brawl", brawl(self._serving.on_show.event), to=walls)

    def _watch_clock(self) -> None:
        """The reveal, the buzzer and the end of news come from time passing, and have no fact."""
        writer = self._serving.on_show
        now, event = writer.clock.now(), writer.event
        scene = scene_of(event, now)
        moment = (writer.id, event.game.phase(now), scene == "countdown")
        on_wall = (scene, just_made(event.game, now))
        if moment != self._moment:
            self.refresh_all()
        elif on_wall != self._on_wall:
            self.refresh("wall")
        self._moment, self._on_wall = moment, on_wall

    def _tell(self, sids: list[str]) -> None:
        if sids:
            self._socketio.emit(
                "changed", {"version": self._serving.on_show.event.version}, to=sids
            )
