"""The wall can be read from the back of the room, in every phase and at every size."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from facilitator.angrygrams import lesson
from scripts import sample_event
from tests.browser.screens import AUDIT, HAND_TURNED, LONG_NAMES, turn_page

SIZES = [(1920, 1080), (1280, 720), (1024, 768)]
SHARES = """(texts) => texts.map((text) => {
  const whole = text.scrollWidth <= text.clientWidth;
  return whole && parseFloat(getComputedStyle(text).fontSize) / innerHeight;
})"""


def a_logo():
    Image.new("RGB", (600, 300), "navy").save(picture := BytesIO(), "PNG")
    return picture.getvalue()


@pytest.mark.parametrize("count", [3, 20, 21, 120])
def test_no_text_is_clipped_covered_or_small(visit, served, host, count):
    walls = [visit("/wall", size, before=HAND_TURNED) for size in SIZES]
    faults = []

    def check(scene, shows=None):
        for wall, size in zip(walls, SIZES, strict=True):
            expect(wall.locator(f".scene.{scene}")).to_be_visible()
            if shows:
                expect(wall.locator("main")).to_contain_text(shows)
            faults.extend(f"{scene} at {size}: {fault}" for fault in wall.evaluate(AUDIT))

    def board_returns():
        for wall in walls:
            expect(wall.locator(".board")).to_be_visible()

    def turn():
        for wall in walls:
            turn_page(wall)

    check("lobby")
    host.do("PATCH /api/plan", title="The Hartwell & Daughters winter party " * 2)
    host.call("PUT /api/logo", a_logo())
    names = [*LONG_NAMES, *sample_event.NAMES, *(f"Sample Player {n}" for n in range(100))]
    host.add(*names[:count])
    notice = "Pizza is here, by the door on your left. " * (4 if count == 20 else 1)
    host.do("PATCH /api/show", announcement=notice, scheme="light" if count == 21 else "dark")
    check("lobby", "Pizza")
    host.do("PATCH /api/show", slide="lesson")
    for page in lesson.pages(7):
        check("lesson", page.heading)
        host.do("POST /api/step")
    check("draw")
    host.do("POST /api/rounds", theme="Something wordy " * 7, countdown=3)
    check("countdown")
    check("reveal")
    check("play")
    host.score(1, 2, "MAMMOTH", themed=True)
    check("play", "MAMMOTH")
    for number in [1, *range(3, min(count, 30) + 1)]:
        host.score(1, number, "MAMMOTH" if number < 7 else "WOMBAT", themed=True)
    board_returns()
    check("play", f"{min(count, 30)} of {count} scored")
    host.do("POST /api/rounds/1/clock", action="end")
    check("play", "Already in line?")
    host.do("POST /api/rounds/1/close")
    check("story")
    for number in range(2, 6):
        host.do("POST /api/rounds", on_paper=True, theme=sample_event.THEMES[number - 1])
        for player in range(1, min(count, 9) + 1):
            host.score(number, player, "MAMMOTH" if player < 3 else "MEOW", themed=player < 4)
    check("story", "Something heavy")
    turn()
    check("standings")
    for number in range(7):
        served.guest().do("POST /api/jam/tables", name=names[number], length=5)
    for slide in ("sheet", "howto", "jam"):
        host.do("PATCH /api/show", slide=slide)
        check(slide)
    host.do("POST /api/finish")
    check("podium")
    host.do("POST /api/finale", shows="place-1")
    check("podium", "A shared win")
    host.do("POST /api/finale", shows="awards")
    check("awards", "Longest word")
    turn()
    check("awards", "Most on theme")
    host.do("POST /api/finale", shows="sheet")
    check("final")
    host.do("DELETE /api/finish")
    host.do("POST /api/rounds", theme="Things you find in the sea")
    host.do("PATCH /api/show", hide_totals=True)
    check("play", "Round 6")
    served.kill()
    for wall in walls:
        expect(wall.locator("#link")).to_be_visible()
    check("play")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("size", "share"), [(SIZES[0], 0.04), (SIZES[2], 0.03)])
def test_twenty_names_of_18_letters_are_large_and_whole(visit, host, size, share):
    host.add(
        *sample_event.NAMES[:17], "Christopher Martin", "Christopher Martin", "Mohammed Al-Mansur"
    )
    wall = visit("/wall", size)

    def assert_large(selector, count, least):
        expect(wall.locator(selector)).to_have_count(count)
        wall.evaluate("document.fonts.ready")
        assert min(wall.locator(selector).evaluate_all(SHARES)) >= least

    assert_large(".board bdi", 20, share)
    host.do("POST /api/rounds", theme="Something hot")
    for number in range(1, 21):
        host.score(1, number, "MAMMOTH", themed=True)
    expect(wall.locator(".board .chip:visible")).to_have_count(20)
    assert_large(".board bdi", 20, share)
    assert_large("h1", 1, 0.1)
