"""How soon a word is acknowledged and shown, and whether a burst gets through."""

import asyncio
import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from typing import Any

import aiohttp
import psutil
from playwright.sync_api import Page, sync_playwright

from facilitator.angrygrams.plan.schedule import scorers_for
from scripts import browser, sample_event
from scripts.benchmark import crowd, floor
from scripts.served import HOST_KEY, Client, Served

ROOMS = {20: 0.0, 200: 1.0, 1000: 5.0}  # players: the seconds over which a burst arrives
SAMPLES = 100
GAP = 0.25  # between timed words: quicker than ten scorers together
STAFF = {"Authorization": f"Bearer {HOST_KEY}"}
# When each word reached the wall's socket, and the first frame after it had been put on the page.
_WATCH_WALL = """window.arrived = [];
  window.shown = [];
  const now = () => performance.timeOrigin + performance.now();
  WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (!data.startsWith('42["word"')) return;
        const { id } = JSON.parse(data.slice(2))[1];
        arrived.push([id, now()]);
        requestAnimationFrame(() => shown.push([id, now()]));
      });
    }
  };"""
_COUNT_FRAMES = """() => {
  window.frameTimes = [];
  const note = (at) => frameTimes.push(at) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""
_FRAME_MS = 1000 / 60


def p95(seconds: list[float]) -> float:
    """In milliseconds."""
    return quantiles(seconds, n=20)[-1] * 1000


def timed_entry(link: HTTPConnection, round_number: int, player: int) -> tuple[float, Any]:
    body = json.dumps(_new_word(round_number, player))
    started = time.perf_counter()
    link.request("POST", "/api/entries/changes", body.encode(), STAFF | _fresh_key())
    response = link.getresponse()
    answer = json.load(response)
    if response.status != 200:
        raise RuntimeError(f"A word was refused: {answer}")
    return time.perf_counter() - started, answer


def report(folder: Path) -> None:
    print(
        "| Players and phones | Acknowledgement | Floor | Pushed | Drawn | Burst | Frames dropped "
        "| Memory |\n|---|---|---|---|---|---|---|---|"
    )
    with sync_playwright() as playwright, closing(browser.launch(playwright)) as chromium:
        for players in ROOMS:
            with (
                Served(folder / f"{players}.angrygrams") as served,
                Served(folder / f"{players}.floor", command=floor.COMMAND) as bare,
                closing(chromium.new_page(viewport={"width": 1920, "height": 1080})) as wall,
            ):
                print(_measure(players, served, bare, wall), flush=True)


def _measure(players: int, served: Served, bare: Served, wall: Page) -> str:
    host, everyone = served.host, range(1, players + 1)
    screens = [joined_phone(served, number) for number in everyone]
    screens += [crowd.Screen("scorer", "/scorer", STAFF)] * min(6, scorers_for(players))
    screens.append(crowd.Screen("console", "/host", STAFF))
    for _ in range(4):
        sample_event.play_round(host, everyone)
    wall.add_init_script(_WATCH_WALL)
    wall.goto(f"{served.url}/wall")
    with crowd.connected(served.port, screens) as tally:
        acknowledged, floored, sent_at = _steady_words(players, served, bare)
        pushed, drawn = (_delays(wall.evaluate(name), sent_at) for name in ("arrived", "shown"))
        wall.evaluate(_COUNT_FRAMES)
        # Straight after the round starts, while every phone is still refetching.
        burst = _burst(served.port, _next_round(host), players)
        with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
            failed, took = pool.submit(asyncio.run, burst).result()
        time.sleep(3)
        gaps = [round((b - a) / _FRAME_MS) for a, b in pairwise(wall.evaluate("frameTimes"))]
        memory, bare_memory = (
            psutil.Process(s.process.pid).memory_info().rss for s in (served, bare)
        )
    return (
        f"| {players:,} | {p95(acknowledged):.1f} ms ({p95(acknowledged) / p95(floored):.1f}×) "
        f"| {p95(floored):.1f} ms "
        f"| {p95(pushed):.1f} ms ({p95(pushed) / p95(acknowledged):.1f}×) | {p95(drawn):.0f} ms "
        f"| {players:,} in {took:.2f} s; {failed} failed, as did {tally.failures} of "
        f"{tally.refetches:,} refetches | {sum(gaps) - len(gaps)} of {sum(gaps)} "
        f"| {memory / 1e6:.0f} MB (floor {bare_memory / 1e6:.0f}) |"
    )


def _delays(seen: list[tuple[int, float]], sent_at: dict[int, float]) -> list[float]:
    return [next(at for n, at in seen if n >= i) / 1000 - sent for i, sent in sent_at.items()]


def joined_phone(served: Served, number: int) -> crowd.Screen:
    phone = Client(served.port, HOST_KEY)  # as staff, since all of them share one address here
    phone.do("POST /api/players", name=f"Sample {number}", this_phone=True)
    return crowd.Screen("phone", "/me", {"Cookie": "=".join(*phone.cookies.items())})


def _next_round(host: Client) -> int:
    if (state := host.do("GET /api/state"))["phase"] == "play":
        host.do(f"POST /api/rounds/{state['round']}/close")
    return int(host.do("POST /api/rounds")["round"])


def _steady_words(
    players: int, served: Served, bare: Served
) -> tuple[list[float], list[float], dict[int, float]]:
    """The server and the floor take turns, so that both meet the same machine."""
    acknowledged, floored, sent_at = [], [], {}
    ours, theirs = (HTTPConnection("127.0.0.1", server.port) for server in (served, bare))
    for sample in range(SAMPLES):
        if sample % players == 0:
            round_number = _next_round(served.host)
            time.sleep(5)  # nobody has a word before the reveal has left the wall
        sent = time.time()
        took, answer = timed_entry(ours, round_number, sample % players + 1)
        acknowledged.append(took)
        sent_at[answer["ids"][0]] = sent
        time.sleep(GAP * 0.7)
        floored.append(timed_entry(theirs, round_number, 1)[0])
        time.sleep(GAP * 0.3)
    time.sleep(1)
    return acknowledged, floored, sent_at


async def _burst(port: int, round_number: int, players: int) -> tuple[int, float]:
    async def send(session: aiohttp.ClientSession, player: int) -> bool:
        await asyncio.sleep(ROOMS[players] * (player - 1) / players)
        body, key = _new_word(round_number, player), _fresh_key()
        try:
            async with session.post("/api/entries/changes", json=body, headers=key) as response:
                return response.status == 200
        except (aiohttp.ClientError, TimeoutError):
            return False

    started = time.perf_counter()
    patience = aiohttp.ClientTimeout(total=6)  # as long as a tablet waits
    url = f"http://127.0.0.1:{port}"
    async with aiohttp.ClientSession(url, headers=STAFF, timeout=patience) as session:
        landed = await asyncio.gather(*(send(session, n) for n in range(1, players + 1)))
    return landed.count(False), time.perf_counter() - started


def _new_word(round_number: int, player: int) -> dict[str, Any]:
    word = "ANCHORS"[: 3 + player * round_number % 5]
    now = {"word": word, "themed": player % 2 == 0}
    return {"changes": [{"round": round_number, "player": player, "was": None, "now": now}]}


def _fresh_key() -> dict[str, str]:
    return {"Idempotency-Key": secrets.token_hex(12)}
