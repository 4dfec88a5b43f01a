import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.screens import (
    PHONE,
    TABLET,
    assert_targets_are_large,
    echoes,
    follow,
    press,
    score,
    tap_out,
    tile,
    words_of,
)


def test_a_keyboard_alone_pairs_scores_and_undoes(visit, console, playing):
    console.goto(console.url + "?tab=devices")
    laptop = visit("/scorer", (1366, 700))
    laptop.keyboard.type(console.locator("#pin").inner_text() + "\n")
    expect(laptop.locator("#who")).to_have_text("Tap a player")
    laptop.keyboard.type("2\ncrab\n")
    echoes(laptop, "Bo (no. 2): CRAB, 4 points. Total 4.")
    laptop.keyboard.type("an\nwhale7x")
    laptop.keyboard.press("Backspace")
    laptop.keyboard.press("Shift+Enter")
    echoes(laptop, "Ann (no. 1): WHALE, 10 points (×2). Total 10.")
    laptop.keyboard.press("Control+z")
    echoes(laptop, "taken back. Saved.")
    laptop.keyboard.type("Walker\n")
    press(laptop, "Add")
    echoes(laptop, "Walker is number 4")
    laptop.keyboard.type("eel\n")
    echoes(laptop, "Total 3.")
    assert [words_of(playing, n) for n in (1, 2, 4)] == [[], [(1, "CRAB", 4)], [(1, "EEL", 3)]]


def test_a_player_is_found_on_the_screens_own_keys(pair, playing):
    tablet = pair()
    for typed in ("3", "CY"):
        tap_out(tablet, typed)
        expect(tablet.locator(".player:visible .name")).to_have_text(["Cy"])
        tap_out(tablet, ["Backspace"] * len(typed))
        expect(tablet.locator(".player:visible")).to_have_count(3)


def test_a_word_begun_before_the_buzzer_lands_in_its_round(pair, playing):
    tablet = pair()
    tile(tablet, 1).click()
    tap_out(tablet, "WHA")
    keys = tablet.locator(".typewriter").bounding_box()
    playing.do("POST /api/rounds/1/clock", action="end")
    playing.add("Di")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds", theme="Something hot")
    expect(tablet.locator("#round-note")).to_contain_text("the room is in round 2")
    expect(tablet.locator("#round")).to_have_value("1")
    expect(tablet.locator("h1")).to_have_text("Things you find in the sea")
    tap_out(tablet, "LE")
    expect(tablet.locator("#advice")).to_contain_text("Likely fits")
    assert tablet.locator(".typewriter").bounding_box() == keys
    press(tablet, "On theme ×2: 10")
    echoes(tablet, "Total 10.")
    assert words_of(playing, 1) == [(1, "WHALE", 10)]
    expect(tablet.locator("h1")).to_have_text("Something hot")


def test_two_tablets_score_one_player_and_the_second_may_replace(pair, playing):
    first, second = pair(), pair()
    tile(second, 2).click()
    tap_out(second, "SHARK")
    score(first, 2, "SEAL")
    expect(second.locator("#waiting")).to_have_text("2 still to score")
    press(second, "5 points")
    expect(second.locator("#tray button")).to_have_text(["Keep SEAL (4)", "Replace with SHARK (5)"])
    assert words_of(playing, 2) == [(1, "SEAL", 4)]
    second.reload()
    press(second, "Replace with SHARK (5)")
    expect(tile(first, 2)).to_contain_text("SHARK")
    assert words_of(playing, 2) == [(1, "SHARK", 5)]
    echoes(second, "SHARK, 5 points. Total 5.")
    press(second, "Undo")
    echoes(second, "SEAL, 4 points. Total 4.")


def test_an_entry_is_edited_undone_moved_and_voided(pair, playing):
    tablet = pair()
    score(tablet, 1, "CRAB")
    expect(tile(tablet, 1)).to_contain_text("CRAB 4")
    tile(tablet, 1).click()
    tap_out(tablet, "CRABS")
    press(tablet, "On theme ×2: 10")
    echoes(tablet, "Total 10.")
    press(tablet, "Undo")
    expect(tile(tablet, 1)).to_contain_text("CRAB 4")
    tile(tablet, 1).click()
    press(tablet, "More…")
    tablet.get_by_label("Player number").fill("3")
    press(tablet, "Move it there")
    expect(tile(tablet, 3)).to_contain_text("CRAB 4")
    assert (words_of(playing, 1), words_of(playing, 3)) == ([], [(1, "CRAB", 4)])
    tile(tablet, 3).click()
    press(tablet, "More…")
    press(tablet, "Void it")
    echoes(tablet, "taken back. Saved.")
    assert words_of(playing, 3) == []


def test_a_parked_word_goes_to_the_host(pair, console, playing):
    tablet = pair()
    tile(tablet, 1).click()
    tap_out(tablet, "QAT")
    press(tablet, "Decide later")
    score(tablet, 2, "EEL")
    press(console, "×2: 6")
    expect(tile(tablet, 1)).to_contain_text("QAT ×2 6")


def test_a_paper_sheet_is_typed_in_afterwards(pair, console, playing):
    playing.do("POST /api/rounds/1/close")
    follow(console, "Words")
    console.get_by_text("Type in a paper score sheet").click()
    console.get_by_label("Its theme").fill("Played on paper")
    press(console, "Add the round")
    tablet = pair()
    expect(tablet.locator("h1")).to_have_text("Played on paper")
    tablet.keyboard.type("1\nink\n")
    tablet.get_by_label("Round to score in").select_option("1")
    expect(tablet.locator("h1")).to_have_text("Things you find in the sea")
    tablet.keyboard.type("1\ncrab\n")
    echoes(tablet, "Total 7.")
    assert words_of(playing, 1) == [(1, "CRAB", 4), (2, "INK", 3)]


@pytest.mark.parametrize(
    "size",
    [TABLET, (768, 1024), (800, 600), PHONE, (740, 360), (320, 568), (960, 540), (600, 880)],
)
def test_every_key_is_large_and_on_the_screen(pair, playing, size):
    tablet = pair(size)
    assert_targets_are_large(tablet)
    tile(tablet, 1).click()
    assert_targets_are_large(tablet)
    boxes = tablet.locator(".pad :is(button, #advice, #word):visible").evaluate_all(
        "(parts) => parts.map((part) => part.getBoundingClientRect())"
    )
    assert len(boxes) > 30
    for box in boxes:
        assert box["left"] >= 0 <= box["top"] and box["right"] <= size[0]
        assert box["bottom"] <= size[1]
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        assert across < 1 or min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) < 1
    tap_out(tablet, "MP")
    press(tablet, "2 points")
    expect(tablet.locator("#echo")).to_be_visible()
    echoes(tablet, re.compile("MP.*Total 2"))


def test_a_refusal_leaves_room_for_the_players_on_a_narrow_tablet(pair, playing):
    playing.add(*(f"Sample {number}" for number in range(4, 21)))
    playing.score(1, 1, "SEAL")
    tablet = pair((600, 880))
    score(tablet, 1, "SHARK")
    expect(tablet.get_by_role("button", name="Keep SEAL")).to_be_in_viewport(ratio=0.99)
    expect(tile(tablet, 12)).to_be_in_viewport(ratio=0.9)
