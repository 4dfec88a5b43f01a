import json

import pytest
from playwright.sync_api import expect

from printables.drawing import faces
from tests.browser.screens import PHONE, PROJECTOR, TABLET, assert_fits_sideways, join, tile

CUT = """(parts) => parts.some((part) =>
    part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth)"""


def wears(holder, number, happy):
    look = faces.face(number)
    mouth = look.grin if happy else look.scowl
    expect(holder.locator(".face use").last).to_have_attribute("href", f"#face-{mouth}")
    assert holder.locator(".face g").evaluate(
        """(g) => [g.getAttribute("color"), g.getAttribute("transform"),
        ...[...g.children].map((use) => use.getAttribute("href").slice(6))]"""
    ) == [look.colour, f"rotate({look.tilt} 50 50)", *look.parts, mouth]


def test_a_face_is_the_same_everywhere_and_scowls_until_the_word_is_in(visit, pair, playing):
    phone, tablet, wall = join(visit("/join"), "Di"), pair(), visit("/wall", PROJECTOR)
    holders = [phone.locator(".badge"), tile(tablet, 4), wall.locator('.board [data-key="4"]')]
    tile(tablet, 4).click()
    for holder in [*holders, tablet.locator(".pad-head")]:
        wears(holder, 4, happy=False)
    playing.score(1, 4, "EEL")
    for holder in holders:
        wears(holder, 4, happy=True)
    expect(tile(tablet, 4)).to_have_text("4DiEEL 3")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds", theme="Something hot")
    wears(phone.locator(".badge"), 4, happy=False)


def test_the_tablet_knows_every_face_and_draws_only_those_in_view(pair, host):
    host.call("POST /api/guests", "\n".join(f"Guest {n}" for n in range(1, 1001)))
    tablet = pair()
    wears(tile(tablet, 1), 1, happy=False)
    tile(tablet, 1000).scroll_into_view_if_needed()
    wears(tile(tablet, 1000), 1000, happy=False)
    assert tablet.locator(".player .face").count() < 100
    cycles = json.loads(tablet.locator("#face-cycles").text_content())
    for number in range(1, 10_001):
        colour, tilt, scowl, grin, *parts = (cycle[number % len(cycle)] for cycle in cycles)
        assert (colour, tilt, parts, scowl, grin, "") == faces.face(number)


def test_full_names_are_whole_on_the_tablet_at_every_size(pair, playing):
    numbers = playing.add("Christopher Martin", "Christopher Moore")
    playing.score(1, numbers[0], "DOLPHIN", themed=True)
    tablet = pair()
    tablet.evaluate("document.fonts.ready")
    sizes = [TABLET, (768, 1024), (800, 600), PHONE, (740, 360), (320, 568), (960, 540), (600, 880)]
    for width, height in sizes:
        tablet.set_viewport_size({"width": width, "height": height})
        for number in numbers:
            assert not tile(tablet, number).locator(".name, small").evaluate_all(CUT), width
        tile(tablet, numbers[0]).click()
        expect(tablet.locator("#who")).to_contain_text("Martin")
        assert not tablet.locator("#who bdi").evaluate_all(CUT), width
        tablet.keyboard.press("Escape")


@pytest.mark.parametrize("size", [PHONE, (320, 568)])
def test_a_long_surname_is_not_broken_on_the_phone(visit, size):
    phone = join(visit("/join", size), "Featherstonehaugh")
    assert phone.locator(".badge h1 bdi").evaluate("(name) => name.getClientRects().length") == 1
    expect(phone.get_by_role("img", name="Your number is 1")).to_be_visible()
    assert_fits_sideways(phone)
