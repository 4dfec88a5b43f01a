"""How soon a move reaches the other phone, and what a roomful of fights costs a scorer."""

import asyncio
import json
import random
import secrets
import time
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from facilitator.angrygrams.on_phones.facts import BEATS
from scripts import sample_phones
from scripts.benchmark import crowd, large_event
from scripts.benchmark.room import STAFF, joined_phone, p95
from scripts.served import Served

EVERY = 20  # seconds from one of a phone's fights to its next
_THINKING = (0.5, 3)
_QUIET = 2  # after which a phone in a fight asks for its hand


def report(folder: Path) -> None:
    print("| Phones | A move arrives | A verdict | Idle | Moves | Memory |\n" + "|---" * 6 + "|")
    for phones in (20, 150, 500):
        with Served(folder / f"{phones}.angrygrams") as served:
            print(_measure(served, phones), flush=True)
    facts = large_event.write_on_phones(large := folder / "large.angrygrams", 500, 5, EVERY)
    (took, memory), (empty, _) = _reopen(large), _reopen(folder / "empty.angrygrams")
    print(
        f"\nReopening 500 players and {facts:,} facts takes {took:.2f} s and {memory:.0f} MB; "
        f"an empty event takes {empty:.2f} s."
    )


def _reopen(event: Path) -> tuple[float, float]:
    times = []
    for _ in range(3):
        started = time.perf_counter()
        with Served(event) as served:
            times.append(time.perf_counter() - started)
            memory = _megabytes(served)
    return median(times), memory


def _megabytes(served: Served) -> float:
    return psutil.Process(served.process.pid).memory_info().rss / 1e6


def _measure(served: Served, phones: int) -> str:
    served.host.do("PATCH /api/plan", letters="phones")
    screens = [joined_phone(served, number) for number in range(1, phones + 1)]
    staff = {"scorer": "/judge", "console": "/host", "wall": "/wall"}
    screens += [crowd.Screen(name, path, STAFF) for name, path in staff.items()]
    speller = sample_phones.join(served.guest(), "Sample speller")
    served.host.do("POST /api/rounds")
    word = sample_phones.send(speller)
    with crowd.connected(served.port, screens):
        idle = _verdicts(served.port, word)
    with crowd.connected(served.port, screens, _fight_for_ever) as tally:
        time.sleep(4)  # until as many are ending as beginning
        busy, memory = _verdicts(served.port, word), _megabytes(served)
    return (
        f"| {phones} | {p95(tally.delays):.1f} ms "
        f"| {p95(busy):.1f} ms ({p95(busy) / p95(idle):.1f}×) "
        f"| {p95(idle):.1f} ms | {len(tally.delays):,}; {tally.failures} failed | {memory:.0f} MB |"
    )


def _verdicts(port: int, word: str) -> list[float]:
    """One word is allowed, and that is undone, a hundred times."""
    link, times = HTTPConnection("127.0.0.1", port), []
    for _ in range(100):
        for method, verdict in (("POST", {"verdict": "themed"}), ("DELETE", {})):
            body = json.dumps({"round": 1, "word": word} | verdict).encode()
            started = time.perf_counter()
            link.request(method, "/api/verdicts", body, STAFF | _key())
            if "error" in (answer := json.load(link.getresponse())):
                raise RuntimeError(answer)
            times += [time.perf_counter() - started] if verdict else []
            time.sleep(random.uniform(0.05, 0.15))
    return times


def _key() -> dict[str, str]:
    return {"Idempotency-Key": secrets.token_hex(12)}


async def _fight_for_ever(devices: list[crowd.Device], tally: crowd.Tally) -> None:
    """Returns only if a move is refused. A phone's rivals are its two neighbours, in turn."""
    phones = [device for device in devices if device.screen.name == "phone"]
    busy = {phone: asyncio.Lock() for phone in phones}

    async def take_turn(one: crowd.Device, other: crowd.Device) -> None:
        async with busy[one], busy[other]:
            await _fight(one, other, tally)

    async with asyncio.TaskGroup() as group:
        for turn in count():
            for place in range(turn % 2, len(phones), 2):
                group.create_task(take_turn(phones[place - 1], phones[place]))
                await asyncio.sleep(2 * EVERY / len(phones))


async def _fight(one: crowd.Device, other: crowd.Device, tally: crowd.Tally) -> None:
    async def move(by: crowd.Device, to: crowd.Device, path: str, **fields: str) -> Any:
        sent = time.perf_counter()
        async with by.session.post(f"/api/fights{path}", json=fields, headers=_key()) as response:
            response.raise_for_status()
            mine = await response.json()
        while (heard := await to.hands.get())[0] < sent:
            pass
        tally.delays.append(heard[0] - sent)
        return mine["fight"]

    async def think() -> None:
        await asyncio.sleep(min(_QUIET, seconds := random.uniform(*_THINKING)))
        if seconds > _QUIET:
            await asyncio.gather(_get(one, "/api/hand"), _get(other, "/api/hand"))
            await asyncio.sleep(seconds - _QUIET)

    mine, theirs = await _get(one, "/api/hand"), await _get(other, "/api/hand")
    want, give = theirs["letters"][0], mine["letters"][-1]
    await _get(one, f"/api/hand/holders?letter={want}")
    await _get(one, f"/api/fights/rival?code={theirs['code']}")
    fight = await move(one, other, "", code=theirs["code"], want=want, give=give, shape="rock")
    while fight and fight["stage"] == "throw":
        await think()
        if not fight["thrown"]:
            await move(one, other, "/throw", shape="rock")
        fight = await move(other, one, "/throw", shape=random.choice(list(BEATS)))
    if fight:
        await think()
        await move(other, one, "/swap", take=give, give=want)


async def _get(device: crowd.Device, path: str) -> Any:
    async with device.session.get(path) as response:
        response.raise_for_status()
        return await response.json()
