"""Several scorers keep sending while replies are lost and the server is killed, again and again."""

import random
import shutil
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from string import ascii_uppercase
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from facilitator.refusal import Refusal
from facilitator.storage import reading
from scripts import sample_phones
from scripts.served import Client, Served

SCORERS = 4
ROUNDS = 10
_LOST_REPLIES = 0.2
Word = tuple[int, int, str]  # with its round and player


class Outcome(NamedTuple):
    acknowledged: int
    resent: int
    lost: int
    doubled: int
    bad_copies: int  # of the file alone, after a kill: short of a confirmed word, or damaged


def report(folder: Path) -> None:
    outcome = run(folder, kills=100, seed=1)
    print("| Kills | Words acknowledged | Sent again | Lost | Doubled | Bad copies |")
    print("|---" * 6 + "|")
    print("| 100 | " + " | ".join(f"{count:,}" for count in outcome) + " |")
    print(f"\nThrough 30 kills, all {run_fights(folder, kills=30):,} confirmed swaps stood.")


def run_fights(folder: Path, kills: int) -> int:
    """Gives how many swaps were confirmed. Raises if a hand is ever not what they make it."""
    stop, chance = threading.Event(), random.Random(1)
    with Served(folder / "fights.angrygrams") as served, ThreadPoolExecutor(1) as pool:
        served.host.do("PATCH /api/plan", letters="phones")
        phones = [sample_phones.join(served.guest(), f"Sample {n}") for n in range(60)]
        served.host.do("POST /api/rounds")
        held = {phone: sample_phones.hand(phone)["letters"] for phone in phones}
        fighting = pool.submit(_fight, held, stop)
        try:
            for _ in range(kills):
                time.sleep(chance.uniform(0.05, 0.3))
                served.restart()
        finally:
            stop.set()
        swaps = fighting.result()
        served.restart()
        if any(sorted(sample_phones.hand(one)["letters"]) != sorted(held[one]) for one in held):
            raise RuntimeError("A confirmed swap was lost, or made twice.")
    return swaps


def _fight(held: dict[Client, list[str]], stop: threading.Event) -> int:
    def ask(phone: Client, call: str, **fields: Any) -> Any:
        headers = {"Idempotency-Key": f"{swaps} {call}"}
        for _ in range(600):
            with suppress(OSError, HTTPException):
                if (reply := phone.call(call, None, headers, **fields)).status >= 300:
                    raise RuntimeError(f"{call} was answered {reply.text}")
                return reply.json
            time.sleep(0.05)
        raise RuntimeError("The server never came back.")

    swaps, phones = 0, list(held)
    while not stop.is_set():
        one, other = (phones[(swaps + n) % len(phones)] for n in (0, 1))
        want, give, code = held[other].pop(0), held[one].pop(), ask(other, "GET /api/hand")["code"]
        ask(one, "POST /api/fights", code=code, want=want, give=give, shape="rock")
        ask(other, "POST /api/fights/throw", shape="scissors")
        held[one].append(want)
        held[other].append(give)
        swaps += 1
    return swaps


def run(folder: Path, kills: int, seed: int) -> Outcome:
    chance, stop, players = random.Random(seed), threading.Event(), 10 * kills
    with Served(folder / "faults.angrygrams") as served, ThreadPoolExecutor(SCORERS) as pool:
        served.host.add(*(f"Sample {n}" for n in range(players)))
        for _ in range(ROUNDS):
            served.host.do("POST /api/rounds", on_paper=True)
        places = [(r, p) for r in range(1, ROUNDS + 1) for p in range(1, players + 1)]
        sent: list[Word] = []
        bad_copies = 0
        scorers = [
            pool.submit(
                _score, served.host, places[n::SCORERS], random.Random(f"{seed} {n}"), stop, sent
            )
            for n in range(SCORERS)
        ]
        try:
            for _ in range(kills):
                time.sleep(chance.uniform(0.02, 0.2))
                served.kill()
                bad_copies += not set(sent) <= _words_in_a_copy(served.event)
                served.start()
        finally:
            stop.set()
        resent = sum(scorer.result() for scorer in scorers)
        served.restart()
        rows = served.host.standings().values()
    kept = {(e["round"], row["number"], e["word"]) for row in rows for e in row["entries"]}
    doubled = Counter(_words_logged(served.event)) - Counter(sent)
    return Outcome(len(sent), resent, len(set(sent) - kept), doubled.total(), bad_copies)


def _words_logged(event: Path) -> list[Word]:
    facts = (r.data for r in reading.read(event).records if r.kind == "EntryWritten")
    return [(data["round"], data["player"], data["word"]) for data in facts]


def _words_in_a_copy(event: Path) -> set[Word]:
    with TemporaryDirectory() as elsewhere, suppress(Refusal):
        return set(_words_logged(Path(shutil.copy(event, elsewhere))))
    return set()


def _score(
    tablet: Client,
    places: list[tuple[int, int]],
    chance: random.Random,
    stop: threading.Event,
    acknowledged: list[Word],
) -> int:
    resent = 0
    for round_number, player in places:
        if stop.is_set():
            break
        word = "".join(chance.choices(ascii_uppercase, k=chance.randint(2, 7)))
        change = {"round": round_number, "player": player, "was": None, "now": {"word": word}}
        resent += _deliver(tablet, change, f"{chance.getrandbits(96):x}", chance)
        acknowledged.append((round_number, player, word))
        time.sleep(0.005)
    return resent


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
