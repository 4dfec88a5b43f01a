"""Makes the pictures in docs/pictures from the real screens and sheets, with sample players.

uv run python -m scripts.pictures
"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from facilitator.printing.kit import make_kit
from facilitator.printing.order import place_order
from facilitator.text import A_TO_Z
from scripts import browser, sample_event
from scripts.served import HOST_KEY, Served

OUT = Path(__file__).parent.parent / "docs/pictures"
_SAMPLE_URL = "http://party.test:8000"


def _save(picture: Image.Image, name: str, width: int) -> None:
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    small = picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    small.save(OUT / f"{name}.png", optimize=True)


def _photograph(page: Page, name: str, width: int) -> None:
    _save(Image.open(BytesIO(page.screenshot(animations="disabled"))), name, width)


def _screens(served: Served) -> None:
    host = served.host
    host.do("PUT /api/address", address=_SAMPLE_URL)
    host.add(*sample_event.NAMES)
    host.do("PATCH /api/plan", rounds=6)  # since the last round's totals are secret
    for _ in range(4):
        sample_event.play_round(host, range(1, 21))
    host.do("POST /api/rounds", theme=sample_event.THEMES[4], seconds=204)
    sample_event.score_round(host, 5, range(8, 21))
    with sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        wall = chromium.new_page(viewport={"width": 1920, "height": 1080})
        wall.goto(f"{served.url}/wall")
        wall.click("#wake")
        tablet = chromium.new_page(viewport={"width": 1024, "height": 768}, has_touch=True)
        tablet.goto(f"{served.url}/scorer?key={HOST_KEY}")
        tablet.keyboard.type("ben\nboulder")
        tablet.click("#themed")
        tablet.keyboard.type("elena\nwalrus")
        tablet.wait_for_selector("#advice .fits")
        wall.wait_for_selector("#stage .tiles")
        _photograph(wall, "word", 1100)
        wall.wait_for_selector(".board")
        _photograph(wall, "wall", 1100)
        _photograph(tablet, "tablet", 700)
        _ending(served, wall)


def _ending(served: Served, wall: Page) -> None:
    host = served.host
    host.do("PATCH /api/plan", title="A sample party")
    host.do("POST /api/rounds/5/close")
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="place-1")
    wall.wait_for_timeout(1800)  # until the confetti is in the air
    winner = Image.open(BytesIO(wall.screenshot()))
    recap = pypdfium2.PdfDocument(host.call("GET /api/export?part=recap").content)[0]
    page = recap.render(scale=winner.height / recap.get_height()).to_pil()
    both = Image.new("RGB", (winner.width + page.width, winner.height))
    both.paste(winner)
    both.paste(page, (winner.width, 0))
    _save(both, "ending", 1300)


def _phones(served: Served) -> None:
    served.host.do("PATCH /api/plan", letters="phones")
    served.host.do("POST /api/rounds", theme=sample_event.THEMES[0])
    shots = []
    with sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        one, other = (chromium.new_page(viewport={"width": 360, "height": 640}) for _ in range(2))
        for phone, name in zip((one, other), sample_event.NAMES, strict=False):
            phone.goto(f"{served.url}/join")
            phone.keyboard.type(f"{name}\n")
            phone.wait_for_selector("#letters .tile")
        shots.append(one.screenshot())
        one.click("#fight")
        one.keyboard.type(other.inner_text("#code"))
        wanted = one.locator("#theirs .tile").first
        given = one.locator("#mine .tile", has_not_text=wanted.inner_text()).last
        for tap in (wanted, given, one.locator("[data-throw=rock]")):
            tap.click()
        other.click("[data-throw=scissors]", trial=True)
        shots.append(other.screenshot(animations="disabled"))
        other.click("[data-throw=scissors]")
        one.wait_for_selector("[data-result=won]")
        shots.append(one.screenshot(animations="disabled"))
    row = Image.new("RGB", (3 * 376 + 16, 672), "#3a2a6b")
    for place, shot in enumerate(shots):
        row.paste(Image.open(BytesIO(shot)), (16 + place * 376, 16))
    _save(row, "phones", 900)


def _kit() -> None:
    sheets = ["hands", "poster", "rules", "scoresheet", "themes", "letters", "jam"]
    kit = make_kit(place_order(sheets, players=20, paper="a4", url=_SAMPLE_URL, alphabet=A_TO_Z))
    documents = {sheet.name: pypdfium2.PdfDocument(sheet.pdf) for sheet in kit.sheets}
    pages = [document[0] for document in documents.values()]
    table = Image.new("RGB", (5 * 620 + 25, 2 * 867 + 25), "#24104d")
    for place, page in enumerate([*pages, documents["jam-table"][2]]):
        table.paste(page.render().to_pil(), (25 + place % 5 * 620, 25 + place // 5 * 867))
    _save(table, "kit", 1100)


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    for photograph in (_screens, _phones):
        with TemporaryDirectory() as folder, Served(Path(folder, "sample.angrygrams")) as sample:
            photograph(sample)
    _kit()
