"""The season's slide can be read from the back of the room, and turns its pages."""

from playwright.sync_api import expect

from scripts.sample_event import NAMES
from tests.browser.screens import AUDIT, HAND_TURNED, LONG_NAMES, turn_page
from tests.support.club import club_night


def test_full_pages_of_long_names_are_legible(visit, served, host):
    names = [*LONG_NAMES, *NAMES, *(f"Sample Player {n}" for n in range(26))]
    club_night(served.event.with_name("one.angrygrams"), dict.fromkeys(names, "MAMMOTH"))
    host.do("PUT /api/season", name="The Hartwell & Daughters league", files=["one.angrygrams"])
    host.do("PATCH /api/show", slide="season", announcement="Pizza is here")
    for size in [(1920, 1080), (1024, 768)]:
        wall = visit("/wall", size, before=HAND_TURNED)
        for page in (1, 2):
            expect(wall.locator("header")).to_contain_text(f"Page {page} of 2")
            expect(wall.locator(".player")).to_have_count(24)
            assert wall.evaluate(AUDIT) == []
            turn_page(wall)
