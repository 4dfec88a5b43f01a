"""The poster that people scan to join, after an optional one for the Wi-Fi."""

import re
from functools import partial

from printables import typed
from printables.page import WIDTH, Page
from printables.sheet import Drawing, Sheet


def sheet(join_url: str, wifi_name: str = "", wifi_password: str = "") -> Sheet:
    """One code a page, so that a camera cannot pick the wrong one."""
    join = partial(_draw, content=join_url, caption=join_url.removeprefix("http://"))
    if not wifi_name:
        return Sheet("Angrygrams poster", [partial(join, heading="SCAN TO JOIN", hot=4)])
    caption = f"{wifi_name} · password: {wifi_password}" if wifi_password else wifi_name
    content = wifi_code(wifi_name, wifi_password)
    pages: list[Drawing] = [
        partial(_draw, heading="1 GET WIFI", hot=1, content=content, caption=caption),
        partial(join, heading="2 SCAN TO JOIN", hot=1),
    ]
    return Sheet("Angrygrams poster", pages)


def wifi_code(name: str, password: str) -> str:
    def escaped(text: str) -> str:
        return re.sub(r'([\\;,:"])', r"\\\1", text)

    if not password:
        return f"WIFI:T:nopass;S:{escaped(name)};;"
    return f"WIFI:T:WPA;S:{escaped(name)};P:{escaped(password)};;"


def _draw(page: Page, heading: str, hot: int, content: str, caption: str) -> None:
    size = min(14, WIDTH / len(heading) / 1.1)
    page.tiles(WIDTH / 2, 0.5, size, heading, align="centre", hot=hot)
    # Even the smallest code that fits an address keeps four clear modules above and below.
    page.qr(10, 41, 160, content)
    typed.draw(page, WIDTH / 2, 236, caption, 11, WIDTH, "centre")
