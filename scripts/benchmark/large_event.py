"""Writes a large, seeded event straight to its file."""

import random
import time
from itertools import chain
from pathlib import Path

from facilitator.angrygrams.on_phones import fights, line
from facilitator.angrygrams.on_phones.facts import BEATS
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.players import joining
from facilitator.angrygrams.players.facts import GuestListed
from facilitator.angrygrams.rounds.facts import RoundClosed, RoundStarted
from facilitator.angrygrams.words.facts import EntryWritten
from facilitator.event import Event
from facilitator.event.setup import new_pairing
from facilitator.fact import Fact, Stamp
from facilitator.referee import dictionary
from facilitator.storage import log
from facilitator.storage.answers import Answer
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
    _save(path, records)


def write_on_phones(path: Path, players: int, rounds: int, fight_every: int) -> int:
    """Everyone fights from the theme to the buzzer, and then sends a word. Gives how many facts."""
    chance, event, records = random.Random(1), Event(), []
    game, now = event.game, time.time() - rounds * _SECONDS

    def record(*facts: Fact) -> None:
        for fact in chain(facts, event.following(facts, now, chance)):
            event.apply(fact, Stamp(now, "host"))
            records.append(Record(now, "host", type(fact).__name__, vars(fact)))

    record(new_pairing(), PlanChanged({"letters": "phones"}))
    for number in range(players):
        joined = joining.join(
            game, f"Sample {number}", number=None, phone=f"{number:032}", by_staff=True
        )
        record(*joined.changes)
    holders = list(game.hands.holders.values())
    for played in range(1, rounds + 1):
        record(RoundStarted(f"Theme {played}", now, now + _SECONDS))
        for _ in range(_SECONDS // fight_every):
            chance.shuffle(holders)
            for one, other in zip(holders[::2], holders[1::2], strict=False):
                want, give = other.letters[0], one.letters[-1]
                record(*fights.challenge(game, one, other, want, give, None, chance))
                while one.fight and one.fight.winner is None:
                    for side in (one, other):
                        record(
                            fights.throw(game, side, chance.choice(list(BEATS)), now, (None, None))
                        )
                if other.fight:
                    record(fights.swap(game, other, (give, want), now, None))
            now += fight_every
        for holder in holders:
            record(*line.send(game, holder, holder.letters[:4], False, now, lambda word: "", []))
        record(RoundClosed())
    _save(path, records, {str(key): Answer(200, {}, ()) for key in range(len(records))})
    return len(records)


def _save(path: Path, records: list[Record], answers: dict[str, Answer] | None = None) -> None:
    with log.born({"id": path.stem, "host_key": HOST_KEY}, records, answers) as fresh:
        log.put_in_place(fresh, path)
