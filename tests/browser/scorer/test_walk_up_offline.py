import pytest
from playwright.sync_api import expect

from scripts.link import Link
from tests.browser.screens import echoes, press, score, settled, tap_out, tile, words_of

CRAB = [(1, "CRAB", 4)]


@pytest.fixture
def link(served):
    with Link(served.port, hangs_up=True) as wifi:
        yield wifi


@pytest.fixture
def tablet(pair, playing, link):
    page = pair(url=link.url)
    page.on("dialog", lambda leaving: leaving.accept())
    expect(tile(page, 3)).to_be_visible()
    link.cut()
    return page


def add(tablet, name, number):
    press(tablet, "+ Player")
    tablet.locator("#walk-up [name=name]").fill(name)
    tablet.locator("#walk-up [name=number]").fill(str(number))
    tablet.keyboard.press("Enter")


def add_with_crab(tablet, name, number):
    add(tablet, name, number)
    expect(tablet.locator("#who")).to_have_text(f"{name} (no. {number})")
    tap_out(tablet, "CRAB")
    press(tablet, "4 points")
    echoes(tablet, f"{name} (no. {number}): CRAB, 4 points. Unsent.")


def sheet_of(host):
    return {n: (row["name"], words_of(host, n)) for n, row in host.standings().items() if n > 3}


@pytest.mark.parametrize("only_replies_are_lost", [False, True])
def test_a_walk_up_and_their_word_outlive_the_page_and_land_once(
    tablet, playing, link, only_replies_are_lost
):
    link.requests_pass = only_replies_are_lost
    add_with_crab(tablet, "Di", 40)
    context = tablet.context
    tablet.close()
    link.mend()
    again = context.new_page()
    again.goto(f"{link.url}/scorer")
    expect(tile(again, 40)).to_contain_text("CRAB 4")
    assert sheet_of(playing) == {40: ("Di", CRAB)}


@pytest.mark.parametrize(
    ("other", "answer", "expected"),
    [
        (("Zed", 40), "Give Di another number", {4: ("Di", CRAB), 40: ("Zed", [])}),
        (("Diana", 40), "This is Diana", {40: ("Diana", CRAB)}),
        (("Di", 9), "Another Di", {9: ("Di", []), 40: ("Di", CRAB)}),
        (("Di", 9), "No. 9, who is already playing", {40: ("Di", CRAB)}),
    ],
)
def test_a_taken_number_or_name_holds_only_that_word_until_the_scorer_answers(
    tablet, playing, link, other, answer, expected
):
    add_with_crab(tablet, "Di", 40)
    score(tablet, 1, "EEL")
    playing.do("POST /api/players", name=other[0], number=other[1])
    link.mend()
    echoes(tablet, "Total 3.")
    tablet.reload()
    expect(tablet.locator("#tray .refused")).to_contain_text("CRAB for Di (no. 40)")
    expect(tile(tablet, other[1])).not_to_contain_text("CRAB")
    assert sheet_of(playing) == {other[1]: (other[0], [])}
    press(tablet, answer)
    settled(tablet)
    assert sheet_of(playing) == expected


def test_a_discarded_walk_up_leaves_their_word_to_be_placed(tablet, playing, link):
    add_with_crab(tablet, "Di", 40)
    playing.do("POST /api/players", name="Zed", number=40)
    link.mend()
    press(tablet, "Discard")
    press(tablet, "Enter it again")
    tablet.get_by_label("Player number").fill("2")
    press(tablet, "Score it")
    echoes(tablet, "Total 4.")
    assert (words_of(playing, 2), sheet_of(playing)) == (CRAB, {40: ("Zed", [])})


@pytest.mark.parametrize("it_arrived", [False, True])
def test_an_unsent_walk_up_can_be_undone(tablet, playing, link, it_arrived):
    expect(tablet.locator("#link")).to_be_visible()
    link.requests_pass = it_arrived
    add(tablet, "Di", 40)
    expect(tablet.locator("#tray")).to_contain_text("1 unsent")
    assert bool(sheet_of(playing)) == it_arrived
    press(tablet, "Undo")
    link.mend()
    settled(tablet)
    assert sheet_of(playing) == {}


def test_a_word_in_hand_follows_its_walk_up_and_can_be_undone(tablet, playing, link):
    add(tablet, "Di", "")
    for told, number in [("needs an unused badge number", "2"), ("no. 2 is Bo", "40")]:
        expect(tablet.locator("#walk-up[open]")).to_contain_text(told)
        tablet.keyboard.type(number)
        tablet.keyboard.press("Enter")
    echoes(tablet, "you can score them now")
    tap_out(tablet, "CRAB")
    link.mend()
    echoes(tablet, "Write it on their badge.")
    press(tablet, "4 points")
    echoes(tablet, "Total 4.")
    press(tablet, "Undo")
    echoes(tablet, "Saved.")
    assert sheet_of(playing) == {40: ("Di", [])}
