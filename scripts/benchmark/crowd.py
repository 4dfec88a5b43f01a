"""Phones, tablets and a console that listen and refetch as the real pages do."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import NamedTuple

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


@contextmanager
def connected(port: int, screens: list[Screen]) -> Iterator[Tally]:
    """They run in a process of their own, so that they do not disturb the timing here."""
    ours, theirs = get_context("spawn").Pipe()
    process = get_context("spawn").Process(target=_run, args=(port, screens, theirs), daemon=True)
    process.start()
    tally = Tally()
    try:
        if not ours.poll(120):
            raise RuntimeError("The phones did not connect.")
        ours.recv()
        yield tally
        ours.send("stop")
        tally.refetches, tally.failures = ours.recv()
    finally:
        process.kill()


def _run(port: int, screens: list[Screen], pipe: Connection) -> None:
    raise_descriptor_limit()
    asyncio.run(_attend(port, screens, pipe))


async def _attend(port: int, screens: list[Screen], pipe: Connection) -> None:
    tally, tasks = Tally(), []
    for screen in screens:
        loaded = asyncio.Event()
        tasks.append(asyncio.create_task(_follow(port, screen, loaded, tally)))
        await loaded.wait()
    pipe.send("ready")
    await asyncio.to_thread(pipe.recv)
    pipe.send((tally.refetches, tally.failures + sum(task.done() for task in tasks)))


async def _follow(port: int, screen: Screen, loaded: asyncio.Event, tally: Tally) -> None:
    """Returns only if the socket is dropped."""
    stale = asyncio.Event()
    timeout = aiohttp.ClientTimeout(total=8)

    async def refetch(session: aiohttp.ClientSession) -> None:
        while await stale.wait():
            stale.clear()
            try:
                async with session.get(screen.path, params="live", timeout=timeout) as response:
                    await response.read()
                    tally.failures += response.status != 200 or bool(response.history)
            except (aiohttp.ClientError, TimeoutError):
                tally.failures += 1
            tally.refetches += 1
            loaded.set()

    async with (
        aiohttp.ClientSession(f"http://127.0.0.1:{port}", headers=screen.headers) as session,
        session.ws_connect("/socket.io/?EIO=4&transport=websocket") as socket,
    ):
        fetcher = asyncio.create_task(refetch(session))
        async for message in socket:
            if message.data.startswith("0"):
                await socket.send_str("40" + json.dumps({"screen": screen.name}))
            elif message.data == "2":
                await socket.send_str("3")
            else:
                stale.set()
        fetcher.cancel()
