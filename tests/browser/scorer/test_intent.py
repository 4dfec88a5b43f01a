"""What is scored is what the scorer meant."""

import random
import re

import pytest
from playwright.sync_api import expect

from facilitator.angrygrams.players import names
from tests.browser.screens import PROJECTOR, echoes, join, next_step, press, score, tile, words_of

NAMES = [
    "Søren Kjær", "Łukasz Wałęsa", "Juan de la Vega", "Anne-Marie O’Brien", "Jürgen Groß",
    "İpek Işık", "Νίκος Παππάς", "Þóra", "Jose\u0301", "李 明", "Ǿle", "D'Arcy", "🎉",
]  # fmt: skip


def go_to_round(host, number, **options):
    for played in range(host.do("GET /api/state")["round"], number):
        host.call(f"POST /api/rounds/{played}/close")
        host.do("POST /api/rounds", **options)


def test_the_first_letter_replaces_an_offered_word(visit, pair, playing):
    phone, tablet = join(visit("/join"), "Di"), pair()
    phone.get_by_label("In line?").fill("book")
    press(phone, "Show it to the scorer")
    expect(tile(tablet, 4)).to_contain_text("BOOK?")
    tablet.keyboard.type("4\nbook")
    tablet.keyboard.press("Shift+Enter")
    echoes(tablet, "Total 8.")
    assert words_of(playing, 4) == [(1, "BOOK", 8)]


def test_another_tablets_word_is_not_overwritten_unasked(pair, playing):
    first, second = pair(), pair()
    score(first, 1, "SUN")
    expect(tile(second, 1)).to_contain_text("SUN 3")
    second.keyboard.type("1\nsun\n")
    echoes(second, "Already scored. Ann (no. 1) has SUN (3) in round 1. Nothing changed.")
    second.keyboard.type("1\nmoon\n")
    expect(second.locator("#tray button")).to_have_text(["Keep SUN (3)", "Replace with MOON (4)"])
    press(second, "Keep SUN (3)")
    assert words_of(playing, 1) == [(1, "SUN", 3)]


def test_a_word_that_is_too_long_cannot_be_sent_until_it_fits(visit, pair, playing):
    phone, tablet = join(visit("/join"), "Di"), pair()
    phone.get_by_label("In line?").press_sequentially("daffodil\n")
    expect(phone.locator("#toast")).to_contain_text("2 to 7 letters. This has 8.")
    tablet.keyboard.type("1\nbookcase\n")
    expect(tablet.locator("#word")).to_have_text("BOOKCASE")
    expect(tablet.locator("#advice")).to_contain_text("8 letters is too many")
    expect(tablet.locator("#themed")).to_be_disabled()
    expect(tile(tablet, 4)).to_have_text("4Di")
    for _ in "case":
        tablet.keyboard.press("Backspace")
    tablet.keyboard.press("Enter")
    echoes(tablet, "Total 4.")
    assert words_of(playing, 1) == [(1, "BOOK", 4)]


def test_a_number_that_nobody_has_is_offered_and_a_merged_one_is_followed(pair, playing):
    playing.do("POST /api/players", name="Forty", number=40)
    playing.do("POST /api/players/3/merge", into=40)
    tablet = pair()
    tablet.keyboard.type("3\n")
    expect(tablet.locator("#who")).to_have_text("Forty (no. 40)")
    tablet.keyboard.press("Escape")
    tablet.keyboard.type("4\n")
    expect(tablet.get_by_role("dialog")).to_contain_text("Add no. 4")
    tablet.keyboard.press("Tab")
    tablet.keyboard.type("Dee\n")
    echoes(tablet, "Dee is number 4.")


def test_enter_does_not_guess_between_namesakes(pair, playing):
    playing.add("Sam", "Sam")
    tablet = pair()
    tablet.keyboard.type("sam\n")
    expect(tablet.locator("#no-match")).to_contain_text("2 players match")
    expect(tablet.locator("#who")).to_have_text("Tap a player")
    tablet.keyboard.type("5\ncrab\n")
    echoes(tablet, "Sam (no. 5): CRAB")


def test_typing_on_after_a_slip_adds_nobody_and_scores_nobody_else(pair, playing):
    playing.add("Sam", "Sam")
    playing.do("POST /api/players", name="Di", number=12)
    tablet = pair()
    tablet.keyboard.type("21\nfish\n1\neel\n" + "sam\nshark\n12\ncrab\n" + "4\n3\nsquid\n")
    echoes(tablet, "SQUID, 5 points. Total 5.")
    assert {n: row["total"] for n, row in playing.standings().items()} == {
        1: 3, 2: 0, 3: 5, 4: 0, 5: 0, 12: 4,
    }  # fmt: skip


def test_a_word_typed_on_the_wrong_row_comes_along(pair, playing):
    tablet = pair()
    tablet.keyboard.type("1\ncod")
    tile(tablet, 2).click()
    press(tablet, "3 points")
    echoes(tablet, "Bo (no. 2): COD, 3 points. Total 3.")


def test_the_tablet_and_the_console_find_names_by_one_rule(pair, host):
    numbers = dict(zip(NAMES, host.add(*NAMES), strict=True))
    tablet = pair()

    def found(typed):
        tablet.locator("#search").fill(typed)
        return list(map(int, tablet.locator(".player:visible b").all_inner_texts()))

    wanted = {"Søren": 1, "soren": 1, "Łukasz": 2, "Juan Vega": 3, "anne marie": 4, "obrien": 4}
    wanted |= {"soeren": 1, "juergen gross": 5, "jurgen": 5}
    for typed, number in wanted.items():
        assert found(typed) == [number]
        page = host.call(f"GET /host?tab=players&q={'%' + typed.encode().hex('%')}").text
        assert re.findall(r'<details data-key="(\d+)"', page) == [str(number)]
    chance = random.Random(1)
    for name in NAMES * 5:
        start = chance.randrange(len(name))
        typed = chance.choice([str.upper, str.lower, names.key])(name[start : start + 6]).strip()
        assert found(typed) == [n for one, n in numbers.items() if names.closeness(typed, one)]


def test_choosing_a_round_takes_the_player_in_hand_along(pair, playing):
    playing.score(1, 1, "PAPER")
    go_to_round(playing, 3)
    tablet = pair()
    tablet.get_by_label("Round to score in").select_option("1")
    tile(tablet, 1).filter(has_text="PAPER").click()
    tablet.get_by_label("Round to score in").select_option("2")
    tablet.keyboard.type("email\n")
    echoes(tablet, "Round 2 · Ann (no. 1): EMAIL, 5 points. Total 10.")
    assert words_of(playing, 1) == [(1, "PAPER", 5), (2, "EMAIL", 5)]


@pytest.mark.parametrize("chosen", [True, False])
def test_a_paper_sheet_keeps_its_round_when_the_host_starts_another(pair, playing, chosen):
    go_to_round(playing, 3 if chosen else 2, on_paper=True)
    tablet = pair()
    tablet.get_by_label("Round to score in").select_option("2")
    score(tablet, 1, "INK")
    go_to_round(playing, 4)
    expect(tablet.locator("#round-note")).to_contain_text("the room is in round 4")
    tablet.reload()
    score(tablet, 2, "PEN")
    echoes(tablet, "Round 2 · Bo (no. 2): PEN, 3 points. Total 3.")


def test_a_word_for_a_theme_that_was_undone_is_held_for_a_ruling(pair, playing, link):
    tablet = pair(url=link.url)
    link.cut()
    score(tablet, 1, "FIRE", themed=True)
    playing.do("POST /api/rounds/1/undo")
    playing.do("POST /api/rounds", theme="Something yellow")
    link.mend()
    expect(tablet.locator(".refused")).to_contain_text("Held for a ruling", timeout=40_000)
    expect(tablet.locator(".refused")).to_contain_text("started again with “Something yellow”")
    assert words_of(playing, 1) == []
    press(tablet.locator("#tray"), "4 points")
    echoes(tablet, "Total 4.")


def test_a_late_word_is_remarked_on_and_does_not_move_the_finale(visit, pair, console, playing):
    playing.score(1, 1, "WHALE")
    playing.score(1, 2, "CRAB")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/finish")
    wall, tablet = visit("/wall", PROJECTOR), pair()
    next_step(console, "Reveal second place")
    expect(wall.locator(".place-2")).to_contain_text("Bo")
    score(tablet, 3, "SQUID")
    echoes(tablet, "The finale has begun: the host is told.")
    expect(console.get_by_role("alert")).to_contain_text("First place is different")
    expect(console.get_by_role("alert")).to_contain_text("scored SQUID for Cy (no. 3)")
    expect(wall.locator(".place-3")).to_contain_text("Bo")
    expect(wall.locator(".place-1 .names")).to_have_count(0)
    next_step(console, "Reveal the shared win")
    expect(wall.locator(".place-1")).to_contain_text("Cy")
