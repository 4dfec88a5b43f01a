"""Several scorers keep sending while replies are lost and the server is killed, again and again."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

from facilitator.storage import reading
from scripts.served import Client, Served

SCORERS = 4
ROUNDS = 10
_LOST_REPLIES = 0.2


class Outcome(NamedTuple):
    acknowledged: int
    resent: int
    lost: int
    doubled: int


def report(folder: Path) -> None:
    outcome = run(folder, kills=100, seed=1)
    print("| Kills | Words acknowledged | Sent again | Lost | Doubled |\n|---|---|---|---|---|")
    print("| 100 | " + " | ".join(f"{count:,}" for count in outcome) + " |")


def run(folder: Path, kills: int, seed: int) -> Outcome:
    chance, stop, players = random.Random(seed), threading.Event(), 10 * kills
    with Served(folder / "faults.angrygrams") as served, ThreadPoolExecutor(SCORERS) as pool:
        served.host.add(*(f"Sample {n}" for n in range(players)))
        for _ in range(ROUNDS):
            served.host.do("POST /api/rounds", on_paper=True)
        places = [(r, p) for r in range(1, ROUNDS + 1) for p in range(1, players + 1)]
        scorers = [
            pool.submit(_score, served.host, places[n::SCORERS], random.Random(f"{seed} {n}"), stop)
            for n in range(SCORERS)
        ]
        try:
            for _ in range(kills):
                time.sleep(chance.uniform(0.02, 0.2))
                served.restart()
        finally:
            stop.set()
        results = [scorer.result() for scorer in scorers]
        served.restart()
        rows = served.host.standings().values()
    sent = [(c["round"], c["player"], c["now"]["word"]) for changes, _ in results for c in changes]
    kept = {(e["round"], row["number"], e["word"]) for row in rows for e in row["entries"]}
    facts = (r.data for r in reading.read(served.event).records if r.kind == "EntryWritten")
    logged = Counter((data["round"], data["player"], data["word"]) for data in facts)
    resent = sum(count for _, count in results)
    return Outcome(len(sent), resent, len(set(sent) - kept), (logged - Counter(sent)).total())


def _score(
    tablet: Client, places: list[tuple[int, int]], chance: random.Random, stop: threading.Event
) -> tuple[list[dict[str, Any]], int]:
    acknowledged, resent = [], 0
    for round_number, player in places:
        if stop.is_set():
            break
        word = "".join(chance.choices(ascii_uppercase, k=chance.randint(2, 7)))
        change = {"round": round_number, "player": player, "was": None, "now": {"word": word}}
        resent += _deliver(tablet, change, f"{chance.getrandbits(96):x}", chance)
        acknowledged.append(change)
        time.sleep(0.005)
    return acknowledged, resent


def _deliver(tablet: Client, change: dict[str, Any], key: str, chance: random.Random) -> int:
    """Send until an answer is heard, as the outbox does. Returns how many more tries it took."""
    answers: set[bytes] = set()
    headers = {"Idempotency-Key": key}
    for tries in range(600):
        with suppress(OSError, HTTPException):
            reply = tablet.call("POST /api/entries/changes", headers=headers, changes=[change])
            if reply.status != 200 or len(answers := answers | {reply.content}) > 1:
                raise RuntimeError(f"{change} was answered {reply.status} {reply.text}")
            if chance.random() > _LOST_REPLIES:
                return tries
            continue
        time.sleep(0.1)
    raise RuntimeError("The server never came back.")
