"""What a first visit costs on poor Wi-Fi: 1.6 Mbit/s, with 150 ms of delay."""

import time
from collections.abc import Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scripts import browser, sample_event
from scripts.served import HOST_KEY, Served

_POOR = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
_NAMES = cycle(["Žofie Ångström", "Łukasz Wójcik"])


def report(folder: Path) -> None:
    print("| First visit | Size | Requests | Poor Wi-Fi | Loopback |\n" + "|---" * 5 + "|")
    with sync_playwright() as playwright, closing(browser.launch(playwright)) as chromium:
        for letters, words in (("cards", "with cards"), ("phones", "on phones")):
            with Served(folder / f"{letters}.angrygrams") as served:
                served.host.do("PATCH /api/plan", letters=letters)
                served.host.add(*sample_event.NAMES)
                served.host.do("POST /api/rounds")
                for name, visit in (("Joining", _join), ("The tablet", _score)):
                    *_, quick = _measure(chromium, served, visit, poor=False)
                    sizes, took = _measure(chromium, served, visit, poor=True)
                    print(
                        f"| {name}, {words} | {sum(sizes) / 1000:.0f} KB | {len(sizes)} "
                        f"| {took:.1f} s | {quick:.1f} s |"
                    )


def _measure(
    chromium: Browser, served: Served, visit: Callable[[Page, str], None], *, poor: bool
) -> tuple[list[int], float]:
    with closing(chromium.new_page()) as page:
        sizes: list[int] = []
        tools = page.context.new_cdp_session(page)
        tools.on("Network.loadingFinished", lambda got: sizes.append(got["encodedDataLength"]))
        tools.send("Network.enable")
        if poor:
            tools.send("Network.emulateNetworkConditions", _POOR)
        started = time.perf_counter()
        visit(page, served.url)
        page.evaluate("document.fonts.ready")
        took = time.perf_counter() - started
        page.wait_for_timeout(1000)
        return list(filter(None, sizes)), took


def _join(page: Page, url: str) -> None:
    page.goto(f"{url}/join")
    page.fill("[name=name]", next(_NAMES))
    with page.expect_navigation():
        page.keyboard.press("Enter")


def _score(page: Page, url: str) -> None:
    page.goto(f"{url}/scorer?key={HOST_KEY}")
