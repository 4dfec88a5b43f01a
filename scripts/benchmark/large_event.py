"""Writes a large, seeded event straight to its file."""

import random
import time
from pathlib import Path

from facilitator.angrygrams.players.facts import GuestListed
from facilitator.angrygrams.rounds.facts import RoundClosed, RoundStarted
from facilitator.angrygrams.words.facts import EntryWritten
from facilitator.event.setup import new_pairing
from facilitator.fact import Fact
from facilitator.referee import dictionary
from facilitator.storage import log
from facilitator.storage.reading import Record
from scripts.served import HOST_KEY

YET_TO_SCORE = 600  # the first players, who have no word in the last round
_SECONDS = 420


def write(path: Path, players: int, rounds: int) -> None:
    """The last round is left open."""
    chance, records = random.Random(1), []
    words = [word.upper() for length in range(3, 8) for word in dictionary.common_words(length)]
    started = time.time() - rounds * _SECONDS

    def record(fact: Fact, at: float) -> None:
        records.append(Record(at, "host", type(fact).__name__, vars(fact)))

    record(new_pairing(), started)
    for number in range(1, players + 1):
        record(GuestListed(number, f"Sample {number}"), started)
    for played in range(1, rounds + 1):
        record(RoundStarted(f"Theme {played}", started, started + 2 * _SECONDS), started)
        first = YET_TO_SCORE + 1 if played == rounds else 1
        for number in range(first, players + 1):
            word, themed = chance.choice(words), chance.random() < 0.45
            entry = EntryWritten(len(records), played, number, word, themed, False)
            record(entry, started + _SECONDS * number / players)
        started += _SECONDS
        if played < rounds:
            record(RoundClosed(), started)
    with log.born({"id": path.stem, "host_key": HOST_KEY}, records) as fresh:
        log.put_in_place(fresh, path)
