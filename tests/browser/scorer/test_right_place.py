"""A word goes in the round that the top bar shows, to the player meant, and is never just lost."""

import pytest
from playwright.sync_api import expect

from scripts.link import Link
from tests.browser.screens import echoes, press, settled, tile, words_of


@pytest.fixture
def link(served):
    with Link(served.port, hangs_up=True) as wifi:
        yield wifi


def phone_of(served, name, **fields):
    phone = served.guest()
    phone.do("POST /api/players", name=name, this_phone=True, **fields)
    return phone


def next_round(host, **options):
    host.call(f"POST /api/rounds/{host.do('GET /api/state')['round']}/close")
    host.do("POST /api/rounds", **options)


def shows_round(tablet, number):
    expect(tablet.locator("#round")).to_have_value(str(number))
    expect(tablet.locator("#who-note")).to_contain_text(f"Round {number}")


def test_a_pick_with_no_letters_follows_the_round(pair, served, playing):
    playing.score(1, 1, "CRAB")
    playing.do("POST /api/rounds/1/close")
    tablet = pair()
    press(tablet, "+ Player")
    tablet.keyboard.type("Di\n")
    shows_round(tablet, 1)
    next_round(playing, multiplier=2)
    shows_round(tablet, 2)
    tablet.keyboard.type("sun\n")
    echoes(tablet, "Total 6.")

    tablet.keyboard.type("4\n")  # the pad shows the word that she has
    next_round(playing)
    shows_round(tablet, 3)
    tablet.keyboard.type("moon\n")
    echoes(tablet, "Total 10.")
    assert words_of(playing, 4) == [(2, "SUN", 6), (3, "MOON", 4)]

    phone_of(served, "Ed").do("POST /api/offers", word="yolk")
    expect(tile(tablet, 5)).to_contain_text("YOLK?")
    tablet.keyboard.type("5\n")
    next_round(playing)
    expect(tablet.locator("#round-note")).to_contain_text("the room is in round 4")
    shows_round(tablet, 3)
    tablet.keyboard.press("Enter")
    echoes(tablet, "Total 4.")
    assert words_of(playing, 5) == [(3, "YOLK", 4)]


def test_a_quick_second_enter_scores_an_offer_and_nothing_else(pair, served, playing):
    playing.score(1, 1, "CRAB", themed=True)
    phone_of(served, "Di").do("POST /api/offers", word="yolk")
    tablet = pair()
    tablet.keyboard.type("1\n\n" + "4\n\n" + "2\ntaxi\n")
    echoes(tablet, "TAXI, 4 points. Total 4.")
    assert [words_of(playing, n) for n in (1, 2, 4)] == [
        [(1, "CRAB", 8)], [(1, "TAXI", 4)], [(1, "YOLK", 4)],
    ]  # fmt: skip


def test_a_word_that_cannot_score_does_not_swallow_the_next_player(pair, playing):
    playing.add("Di", "Ed")
    tablet = pair()
    tablet.keyboard.type("1\na\n")
    expect(tablet.locator("#advice")).to_contain_text("2 letters or more")
    tablet.keyboard.type("2\nrock\n")
    expect(tablet.locator("#toast")).to_have_text("A was not scored for Ann (no. 1).")
    tablet.keyboard.type("1\na\ncy\neel\n" + "1\na4\ncod\n" + "1\nbookcase\n5\nsquid\n")
    echoes(tablet, "SQUID, 5 points. Total 5.")
    assert [words_of(playing, n) for n in range(1, 6)] == [
        [], [(1, "ROCK", 4)], [(1, "EEL", 3)], [(1, "COD", 3)], [(1, "SQUID", 5)],
    ]  # fmt: skip


def test_a_walk_up_who_lands_late_does_not_take_the_next_pick(pair, playing):
    tablet, slow = pair(), []
    tablet.route("**/api/players", lambda route: slow.append(route))
    press(tablet, "+ Player")
    with tablet.expect_request("**/api/players"):
        tablet.keyboard.type("Di\n")
    tile(tablet, 2).click()
    slow[0].continue_()
    echoes(tablet, "Di is number 4")
    tablet.keyboard.type("eel\n")
    echoes(tablet, "Bo (no. 2): EEL")


def test_the_pad_follows_an_offer_and_undo_brings_it_back(pair, served, playing, link):
    phone, tablet = phone_of(served, "Di"), pair(url=link.url)
    tile(tablet, 4).click()
    for word in ("YOLK", "", "YOLKS"):
        phone.do("POST /api/offers", word=word)
        expect(tablet.locator("#word")).to_have_text(word)
    tablet.keyboard.type("egg")
    phone.do("POST /api/offers", word="shell")
    expect(tile(tablet, 4)).to_contain_text("SHELL?")
    tablet.keyboard.press("Enter")
    expect(tile(tablet, 4)).to_contain_text("EGG 3")
    link.cut()
    press(tablet, "Undo")
    expect(tile(tablet, 4)).to_contain_text("SHELL?")
    link.mend()
    settled(tablet)
    tablet.keyboard.type("4\n\n")
    echoes(tablet, "SHELL, 5 points. Total 5.")


def test_a_tablet_carries_on_for_rounds_that_the_laptop_never_saw(pair, console, playing, link):
    playing.do("PATCH /api/plan", rounds=2, multiplier=2)
    playing.score(1, 1, "CRAB")
    tablet = pair(url=link.url)
    link.cut()
    for number, typed in [(2, "1\nsun\n2\nmoon\n"), (3, "1\nstar\n"), (4, "3\nink\n")]:
        tablet.locator("#round").select_option(str(number))
        tablet.keyboard.type(typed)
    tile(tablet, 3).click()  # that one was round 1's
    press(tablet, "More…")
    tablet.locator("#more [name=round]").fill("1")
    press(tablet, "Move it there")
    echoes(tablet, "Moved from")
    tablet.locator("#round").select_option("1")
    tablet.keyboard.type("2\neel\n")
    echoes(tablet, "11 points so far.")
    press(tablet, "Totals")
    totals = ["Ann (no. 1) 14", "Bo (no. 2) 11", "Cy (no. 3) 3"]
    expect(tablet.locator("#totals li")).to_have_text(totals)

    link.mend()
    tray, held = tablet.locator("#tray"), console.locator("#held-words")
    expect(tray).to_contain_text("3 unsent, kept on this device. The host has to start or add")
    assert [words_of(playing, n) for n in (2, 3)] == [[(1, "EEL", 3)], [(1, "INK", 3)]]
    expect(tablet.locator("#totals li")).to_have_text(totals)
    expect(held).to_contain_text("2 words wait for round 2.")
    playing.do("POST /api/rounds/1/close")
    press(console, "Finish early")
    expect(console.locator("#ask")).to_contain_text("a round that has not started")
    press(console, "Cancel")
    press(console, "Add round 2")
    expect(tray).to_contain_text("1 unsent")
    playing.do("POST /api/rounds")
    expect(tray).to_be_empty()
    expect(held).to_have_count(0)
    assert words_of(playing, 1) == [(1, "CRAB", 4), (2, "SUN", 6), (3, "STAR", 4)]
    assert [row["total"] for row in playing.standings().values()] == [14, 11, 3]


def test_a_word_for_a_round_whose_start_was_undone_waits_for_it(pair, playing):
    tablet = pair()
    tablet.route("**/*live=*", lambda route: route.abort())
    playing.do("POST /api/rounds/1/undo")
    with tablet.expect_response("**/changes"):
        tablet.keyboard.type("1\ncrab\n")
    tablet.unroute("**/*live=*")
    expect(tablet.locator("#tray")).to_contain_text("start or add round 1.")
    playing.do("POST /api/rounds", theme="Things you find in the sea")
    expect(tile(tablet, 1)).to_contain_text("CRAB 4")


def test_a_word_scored_by_a_merged_number_goes_back_with_it(pair, playing):
    playing.do("POST /api/players/3/merge", into=2)
    tablet = pair()
    tablet.keyboard.type("3\ncrab\n")
    echoes(tablet, "Bo (no. 2): CRAB, 4 points. Total 4.")
    press(tablet, "Undo")
    echoes(tablet, "taken back. Saved.")
    press(tablet, "Redo")
    tablet.keyboard.type("2\ncrabs\n")
    echoes(tablet, "Total 5.")
    next_round(playing)
    playing.score(2, 2, "SUN")
    expect(tile(tablet, 2)).to_contain_text("SUN")
    tablet.keyboard.type("3\nmoon\n")
    press(tablet, "Keep SUN (3)")
    tablet.keyboard.type("3\n")
    tablet.keyboard.press("Shift+Enter")
    echoes(tablet, "Total 11.")
    playing.do("DELETE /api/players/3/merge")
    assert (words_of(playing, 2), words_of(playing, 3)) == ([(2, "SUN", 6)], [(1, "CRABS", 5)])


@pytest.fixture
def mistaken(served, host):
    """A phone that played CRAB as Priya (1), from the guest list, and then said that it was not."""
    host.call("POST /api/guests", "Priya Shah\nBo")
    host.do("POST /api/rounds")
    phone = phone_of(served, "Priya Shah")
    host.score(1, 1, "CRAB")
    phone.do("DELETE /api/me")
    return phone


def test_a_stray_word_is_moved_to_its_player_in_one_tap(pair, host, mistaken):
    next_round(host)
    tablet = pair()
    notice = tablet.locator(".mix-up")
    press(notice, "Move CRAB…")
    expect(tablet.locator("#more [name=round]")).to_have_value("1")
    press(tablet, "Close")
    mistaken.do("POST /api/players", name="Di", this_phone=True)
    tablet.keyboard.type("2\nee")
    press(notice, "Move CRAB to Di (no. 3)")
    echoes(tablet, "Round 1 · Di (no. 3): CRAB, 4 points. Total 4.")
    expect(notice).to_have_count(0)
    expect(tablet.locator("#word")).to_have_text("EE")
    press(tablet, "Undo")
    echoes(tablet, "Priya Shah (no. 1): CRAB, 4 points. Total 4.")
    before = tile(tablet, 2).bounding_box()
    press(notice, "Leave it")
    expect(notice).to_have_count(0)
    assert tile(tablet, 2).bounding_box() == before
    assert words_of(host, 1) == [(1, "CRAB", 4)]


def test_a_stray_word_is_not_typed_over_unawares(pair, served, host, mistaken):
    mistaken.do("POST /api/players", name="Di", this_phone=True)
    tablet = pair()
    tablet.keyboard.type("1\n")
    expect(tablet.locator("#who-note")).to_have_text("CRAB is someone else’s word")
    tablet.keyboard.type("whale\n")
    press(tablet.locator(".refused"), "Move CRAB to Di (no. 3)")
    echoes(tablet, "WHALE, 5 points. Total 5.")
    assert (words_of(host, 1), words_of(host, 3)) == ([(1, "WHALE", 5)], [(1, "CRAB", 4)])

    phone_of(served, "Bo")
    host.do("POST /api/players", name="Bo", number=2, another=True)
    expect(tablet.locator(".mix-up")).to_contain_text("The other Bo is now no. 4.")
    press(tablet, "OK")
    expect(tablet.locator("#tray")).to_be_empty()


@pytest.fixture
def owner_comes(served, host):
    """A namesake is on Priya Shah's entry, no. 1. Calling this makes them no. 3."""
    host.do("POST /api/guests/names", names=["Priya Shah", "Bo"])
    phone_of(served, "Priya Shah")
    host.do("POST /api/rounds")
    return lambda: phone_of(served, "Priya Shah", number=1, another=True)


def test_a_half_typed_word_and_its_undo_follow_a_namesake_who_is_set_apart(pair, host, owner_comes):
    tablet = pair()
    tablet.keyboard.type("1\nyo")
    owner_comes()
    expect(tablet.locator("#who")).to_contain_text("no. 3")
    tablet.keyboard.type("lk\n")
    echoes(tablet, "(no. 3): YOLK, 4 points. Total 4.")
    assert words_of(host, 1) == []


@pytest.mark.parametrize("undone_first", [False, True])
def test_undo_and_redo_follow_a_namesake_who_is_set_apart(pair, host, owner_comes, undone_first):
    tablet = pair()
    tablet.keyboard.type("1\nyolk\n")
    echoes(tablet, "Total 4.")
    if undone_first:
        press(tablet, "Undo")
        echoes(tablet, "taken back. Saved.")
    owner_comes()
    host.score(1, 1, "YOLK")
    expect(tile(tablet, 3)).to_be_visible()
    press(tablet, "Redo" if undone_first else "Undo")
    echoes(tablet, "(no. 3): YOLK, " + ("4 points. Total" if undone_first else "taken back. Saved"))
    assert [len(words_of(host, number)) for number in (1, 3)] == [1, undone_first]


@pytest.mark.parametrize("chosen", [1, 3])
def test_the_scorer_says_which_namesake_played_an_unsent_word(
    pair, host, owner_comes, link, chosen
):
    tablet = pair(url=link.url)
    link.cut()
    tablet.keyboard.type("1\nyolk\n")
    owner_comes()
    link.mend()
    expect(tablet.locator(".refused")).to_contain_text("who was no. 1 is now no. 3")
    expect(tile(tablet, 3)).to_be_visible()
    press(tablet, {1: "The new no. 1", 3: "No. 3, who was no. 1"}[chosen])
    echoes(tablet, "Total 4.")
    assert [number for number in (1, 3) if words_of(host, number)] == [chosen]


def test_an_unsent_word_follows_its_player_through_a_swap_of_numbers(pair, playing, link):
    tablet = pair(url=link.url)
    link.cut()
    tablet.keyboard.type("1\nyolk\n")
    for number, to in [(1, 9), (2, 1), (9, 2)]:
        playing.do(f"PATCH /api/players/{number}", number=to)
    link.mend()
    echoes(tablet, "Total 4.")
    assert (words_of(playing, 1), words_of(playing, 2)) == ([], [(1, "YOLK", 4)])


def test_undo_follows_a_word_that_went_back_with_a_merged_player(pair, served, playing):
    phone_of(served, "Dee").do("POST /api/offers", word="yolk")
    playing.do("POST /api/players/4/merge", into=2)
    tablet = pair()
    tablet.keyboard.type("dee\n")
    press(tablet, "4 points")
    echoes(tablet, "Bo (no. 2): YOLK, 4 points. Total 4.")
    playing.do("DELETE /api/players/4/merge")
    expect(tile(tablet, 4)).to_contain_text("YOLK")
    press(tablet, "Undo")
    echoes(tablet, "Dee (no. 4): YOLK, taken back. Saved.")
    assert words_of(playing, 4) == []


def test_a_second_phones_offer_is_marked(pair, served, playing):
    phone_of(served, "Bo", same_as=2).do("POST /api/offers", word="yolk")
    tablet = pair()
    expect(tile(tablet, 2)).to_contain_text("YOLK? 2nd phone")
    tablet.keyboard.type("2\n")
    expect(tablet.locator("#who-note")).to_have_text("From a second phone. Is it theirs?")
    tablet.keyboard.type("yolk\n")
    echoes(tablet, "Total 4.")
    assert "It is theirs" in playing.call("GET /host?tab=players&player=2").text
