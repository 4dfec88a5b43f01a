"""Which phones to tell next. A roomful refetching at once would hold up the scorers."""

import time
from collections.abc import Mapping
from typing import Protocol

from facilitator.angrygrams.state import Game

_AT_ONCE = 15
_BATCH_GAP = 0.05
_RANK_GAP = 0.2  # between one phone and the next


class Phone(Protocol):
    device: str | None


class PhoneQueue:
    def __init__(self) -> None:
        self.players: set[int] = set()  # whose own word has changed
        self.ranks_moved = False
        self._waiting: dict[str, None] = {}  # sockets, in order and without repeats
        self._rank_sweep: list[str] = []
        self._batch_at = self._rank_at = 0.0

    def add(self, sids: list[str], *, first: bool = False) -> None:
        new = dict.fromkeys(sids)
        self._waiting = new | self._waiting if first else self._waiting | new

    def take(self, game: Game, phones: Mapping[str, Phone]) -> list[str]:
        if (now := time.monotonic()) < self._batch_at:
            return []
        self._batch_at = now + _BATCH_GAP
        if self.players:
            devices = {d for d, n in game.phones.items() if game.player(n).number in self.players}
            self.add([sid for sid, phone in phones.items() if phone.device in devices], first=True)
            self.players = set()
        batch = list(self._waiting)[:_AT_ONCE]
        for sid in batch:
            del self._waiting[sid]
        # Other people's words move a player's rank, which trickles out when all else is sent.
        if self.ranks_moved and not self._rank_sweep:
            self.ranks_moved, self._rank_sweep = False, list(phones)
        if self._rank_sweep and not batch and now >= self._rank_at:
            self._rank_at = now + _RANK_GAP
            batch.append(self._rank_sweep.pop())
        return batch
