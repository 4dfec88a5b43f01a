"""Listing a folder of events, saving a season, and backing up and erasing a very large event."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

from facilitator.storage import files
from scripts.benchmark import large_event
from scripts.benchmark.room import timed_entry
from scripts.served import Served


def report(folder: Path) -> None:
    print("| Job | Takes | Baseline |\n|---|---|---|")
    for part in ("many", "season", "large"):
        (folder / part).mkdir()
    _list_events(folder / "many")
    _save_season(folder / "season")
    _change_large_event(folder / "large")


def _list_events(folder: Path) -> None:
    def page_time() -> str:
        started = time.perf_counter()
        served.host.call("GET /host?tab=events")
        return f"{(time.perf_counter() - started) * 1000:.0f} ms"

    (unseen := folder / "unseen").mkdir()
    for number in range(100):
        large_event.write(unseen / f"{number}.angrygrams", 20, 6)
    with Served(folder / "event.angrygrams") as served:
        time.sleep(2)
        alone = page_time()
        for path in unseen.iterdir():
            path.rename(folder / path.name)
        print(
            f"| Listing 100 events that have not been read | {page_time()} | {alone}, one event |"
        )
        print(f"| Listing them again | {page_time()} | |")


def _save_season(folder: Path) -> None:
    def saving(count: int) -> float:
        names = [f"{number}.angrygrams" for number in range(count)]
        (home := folder / str(count)).mkdir()
        for name in names:
            large_event.write(home / name, 20, 6)
        with Served(home / "event.angrygrams") as served:
            served.host.do("GET /api/events")
            started = time.perf_counter()
            served.host.do("PUT /api/season", name="League", files=[*names, served.event.name])
            return time.perf_counter() - started

    print(
        f"| Saving a season of 240 events | {saving(240):.1f} s | {saving(24):.2f} s, 24 events |"
    )


def _change_large_event(folder: Path) -> None:
    large_event.write(path := folder / "event.angrygrams", 2000, 50)
    with Served(path) as served, ThreadPoolExecutor() as pool:
        link = HTTPConnection("127.0.0.1", served.port)
        players = iter(range(1, large_event.YET_TO_SCORE + 1))

        def word() -> float:
            time.sleep(0.05)
            return timed_entry(link, 50, next(players))[0]

        def during(label: str, job: Callable[[], object]) -> None:
            started, running, waits = time.perf_counter(), pool.submit(job), [word()]
            while not running.done():
                waits.append(word())
            running.result()
            print(
                f"| {label} | {time.perf_counter() - started:.1f} s; the slowest word "
                f"{max(waits) * 1000:.0f} ms | {idle * 1000:.0f} ms, idle |"
            )

        def close_rounds() -> None:
            for _ in range(8):
                served.host.do("POST /api/rounds/50/close")
                served.host.do("POST /api/rounds/50/reopen")

        time.sleep(2)
        idle = max(word() for _ in range(40))
        during("Eight backups at 2,000 × 50", close_rounds)
        during("Erasing its names", lambda: served.host.do("POST /api/erase"))
    size = sum(saved.stat().st_size for saved in files.backups(path))
    print(f"| Its backups | {size / 1e6:.0f} MB | {path.stat().st_size / 1e6:.0f} MB, the event |")
