"""Phones, tablets and a console that listen and refetch as the real pages do."""

import asyncio
import json
import sys
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import aiohttp

from facilitator.web.server.listening import raise_descriptor_limit


class Screen(NamedTuple):
    name: str
    path: str
    headers: dict[str, str]


class Tally:
    def __init__(self) -> None:
        self.refetches = 0
        self.failures = 0
        self.delays: list[float] = []  # for a game to fill


class Device:
    def __init__(self, port: int, screen: Screen) -> None:
        self.session = aiohttp.ClientSession(f"http://127.0.0.1:{port}", headers=screen.headers)
        self.screen, self.loaded = screen, asyncio.Event()
        self.hands: asyncio.Queue[tuple[float, Any]] = asyncio.Queue()  # as pushed, and when


Game = Callable[[list[Device], Tally], Coroutine[Any, Any, None]]


@contextmanager
def connected(port: int, screens: list[Screen], game: Game | None = None) -> Iterator[Tally]:
    """They run in a process of their own, so that they do not disturb the timing here."""
    ours, theirs = get_context("spawn").Pipe()
    process = get_context("spawn").Process(
        target=_run, args=(port, screens, game, theirs), daemon=True
    )
    process.start()
    tally = Tally()
    try:
        if not ours.poll(120):
            raise RuntimeError("The phones did not connect.")
        ours.recv()
        yield tally
        ours.send("stop")
        tally.refetches, tally.failures, tally.delays = ours.recv()
    finally:
        process.kill()


def _run(port: int, screens: list[Screen], game: Game | None, pipe: Connection) -> None:
    raise_descriptor_limit()
    asyncio.run(_attend(port, screens, game, pipe))


async def _attend(port: int, screens: list[Screen], game: Game | None, pipe: Connection) -> None:
    tally, tasks, devices = Tally(), [], [Device(port, screen) for screen in screens]
    for device in devices:
        tasks.append(asyncio.create_task(_follow(device, tally)))
        await device.loaded.wait()
    tasks += [asyncio.create_task(game(devices, tally))] if game else []
    pipe.send("ready")
    await asyncio.to_thread(pipe.recv)
    pipe.send((tally.refetches, tally.failures + sum(task.done() for task in tasks), tally.delays))


async def _follow(device: Device, tally: Tally) -> None:
    """Returns only if the socket is dropped."""
    screen, stale = device.screen, asyncio.Event()
    timeout = aiohttp.ClientTimeout(total=8)

    async def refetch(session: aiohttp.ClientSession) -> None:
        while await stale.wait():
            stale.clear()
            try:
                async with session.get(screen.path, params="live", timeout=timeout) as response:
                    await response.read()
                    tally.failures += response.status != 200 or bool(response.history)
            except (aiohttp.ClientError, TimeoutError) as error:
                print(f"{screen.path}: {error!r}", file=sys.stderr)
                tally.failures += 1
            tally.refetches += 1
            device.loaded.set()

    async with (
        device.session as session,
        session.ws_connect("/socket.io/?EIO=4&transport=websocket") as socket,
    ):
        fetcher = asyncio.create_task(refetch(session))
        async for message in socket:
            if message.data.startswith("0"):
                await socket.send_str("40" + json.dumps({"screen": screen.name}))
            elif message.data == "2":
                await socket.send_str("3")
            elif message.data.startswith('42["hand"'):
                device.hands.put_nowait((time.perf_counter(), json.loads(message.data[2:])[1]))
            elif not message.data.startswith('42["brawl"'):
                stale.set()
        fetcher.cancel()
