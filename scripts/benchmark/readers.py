"""Whether what screens and scripts read holds up a scorer in a large event."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import chain
from multiprocessing import get_context
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Event as Signal
from pathlib import Path

from scripts.benchmark import crowd, large_event
from scripts.benchmark.room import STAFF, joined_phone, p95, timed_entry
from scripts.served import HOST_KEY, Client, Served

LOOPS = 6
SAMPLES = 100
_LONGEST_LOOP = 60  # seconds


class Scorer:
    """Fills the empty places of the last round."""

    def __init__(self, served: Served, round_number: int) -> None:
        self._port = served.port
        self._round = round_number
        self._players = iter(range(1, large_event.YET_TO_SCORE + 1))
        self._chance = random.Random(1)

    def words(self) -> list[float]:
        """At uneven gaps, so that they cannot fall into step with the work that they cause."""
        times = []
        with closing(HTTPConnection("127.0.0.1", self._port)) as link:
            for _ in range(SAMPLES):
                time.sleep(self._chance.uniform(0.02, 0.18))
                times.append(timed_entry(link, self._round, next(self._players))[0])
        return times


def report(folder: Path) -> None:
    print("| Event | While | Acknowledgement | Idle | Slowest | Reads |\n|---|---|---|---|---|---|")
    for players, rounds in ((1000, 10), (2000, 50)):
        path = folder / f"{players}.angrygrams"
        large_event.write(path, players, rounds)
        with Served(path) as served:
            time.sleep(2)  # it is still loading the word data
            scorer = Scorer(served, rounds)
            idle = p95(scorer.words())
            loops = _loops(served, scorer) if players == 1000 else iter(())
            for during, times, reads in chain(loops, _screens(served, scorer, players, rounds)):
                print(
                    f"| {players:,} × {rounds} | {during} "
                    f"| {p95(times):.1f} ms ({p95(times) / idle:.1f}×) | {idle:.1f} ms "
                    f"| {max(times) * 1000:.0f} ms | {reads:,} |",
                    flush=True,
                )


def _loops(served: Served, scorer: Scorer) -> Iterator[tuple[str, list[float], int]]:
    with _looping(served.port) as answers:
        times = scorer.words()
    yield "Six loops read the standings", times, answers.value


def _screens(
    served: Served, scorer: Scorer, players: int, rounds: int
) -> Iterator[tuple[str, list[float], int]]:
    def watched(during: str, screens: list[crowd.Screen]) -> tuple[str, list[float], int]:
        with crowd.connected(served.port, screens) as tally:
            times = scorer.words()
        if tally.failures:
            raise RuntimeError(f"{tally.failures} refetches failed: {during}")
        return during, times, tally.refetches

    screens = [
        crowd.Screen("wall", "/wall", {}),
        crowd.Screen("console", "/host", STAFF),
        crowd.Screen("console", "/host?tab=words&q=an", STAFF),
        crowd.Screen("scorer", "/scorer", STAFF),
        crowd.Screen("scorer", f"/api/check?word=zebu&round={rounds}", STAFF),
    ]
    yield watched("Screens follow a round", screens)
    served.host.do(f"POST /api/rounds/{rounds}/close")
    yield watched("Screens show a round's highlights", screens)
    screens += [joined_phone(served, number) for number in range(1, players + 1)]
    served.host.do("POST /api/finish")
    served.host.do("POST /api/finale", shows="awards")
    yield watched(f"Screens and {players:,} phones show the awards", screens)


@contextmanager
def _looping(port: int) -> Iterator["Synchronized[int]"]:
    """In a process of their own, so that they do not disturb the timing here."""
    context = get_context("spawn")
    started, stop, answers = context.Event(), context.Event(), context.Value("i")
    process = context.Process(target=_run_loops, args=(port, started, stop, answers), daemon=True)
    process.start()
    try:
        started.wait(_LONGEST_LOOP)
        yield answers
    finally:
        stop.set()
        process.join()
    if process.exitcode:
        raise RuntimeError("A loop failed.")


def _run_loops(port: int, started: Signal, stop: Signal, answers: "Synchronized[int]") -> None:
    def loop(client: Client) -> int:
        count, deadline = 0, time.monotonic() + _LONGEST_LOOP
        while not stop.is_set() and time.monotonic() < deadline:
            if (reply := client.call("GET /api/standings")).status != 200:
                raise RuntimeError(reply.text)
            count += 1
        return count

    clients = [Client(port, HOST_KEY if n % 2 else None) for n in range(LOOPS)]
    with ThreadPoolExecutor(LOOPS) as pool:
        counts = pool.map(loop, clients)
        started.set()
        answers.value = sum(counts)
