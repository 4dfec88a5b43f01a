"""The wall can be read from the back of the room, in every phase and at every size."""

import pytest
from playwright.sync_api import expect

from facilitator.angrygrams import lesson
from scripts import sample_event
from tests.browser.screens import AUDIT, HAND_TURNED, LONG_NAMES, a_logo, turn_page

SIZES = [(1920, 1080), (1280, 720), (1024, 768)]
SHARES = """(texts) => texts.map((text) => {
  const whole = text.scrollWidth <= text.clientWidth;
  return whole && parseFloat(getComputedStyle(text).fontSize) / innerHeight;
})"""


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
            expect(wall.locator(".board").first).to_be_visible()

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
    host.do("POST /api/step")
    check("awards", "Most on theme")
    host.do("POST /api/finale", shows="showdown")
    check("showdown")
    host.do("POST /api/showdown", winner=1)
    check("podium", "Won in a showdown")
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


# The width of each name's text, less that of its box, in fractions of a pixel.
CUT_OFF = """(names) => names.filter((name) => {
  const text = document.createRange();
  text.selectNodeContents(name);
  const over = text.getBoundingClientRect().width - name.getBoundingClientRect().width;
  return over > 0.02 || getComputedStyle(name).overflowWrap === "anywhere";
}).map((name) => name.textContent)"""
ACCENTS_HIDDEN = """(names) => names.filter((name) => {
  const { whiteSpace, overflowY } = getComputedStyle(name);
  return whiteSpace === "normal" && overflowY !== "visible";
}).map((name) => name.textContent)"""


@pytest.mark.parametrize("size", SIZES)
def test_no_name_is_cut_by_a_fraction_or_broken_in_a_word(visit, host, size):
    names = ["María José Hernández", "Christopher Montgomery", "Nguyễn Thị Phương Thảo"]
    host.add(*names, *(f"María José Hern{'i' * more}ández" for more in range(1, 18)))
    wall = visit("/wall", size)

    def assert_whole():
        assert wall.evaluate(AUDIT) == []
        for fault in (CUT_OFF, ACCENTS_HIDDEN):
            assert wall.locator(".board bdi").evaluate_all(fault) == []

    assert_whole()
    host.do("POST /api/rounds", theme="Something hot")
    for number in range(1, 21):
        host.score(1, number, "MAMMOTH"[: 2 + number % 6], themed=True)
    expect(wall.locator(".board .chip:visible")).to_have_count(20)
    assert_whole()
