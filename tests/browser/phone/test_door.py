"""One person, one entry; and the host's ways of undoing a slip or a prank."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import jam_table
from tests.browser.screens import echoes, follow, join, press, tile, words_of


def answer(page, label):
    page.get_by_role("dialog").get_by_role("button", name=label).click()


def asked(phone, name):
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    return phone.locator("#choose-question")


def is_number(phone, number):
    expect(phone.get_by_role("img", name=f"Your number is {number}", exact=True)).to_be_visible()


def open_player(console, number):
    console.goto(console.url.partition("?")[0] + "?tab=players")
    console.locator(f'details[data-key="{number}"] summary').click()


def test_the_other_listed_sam_gets_his_own_number(visit, host):
    host.call("POST /api/guests", "Ann\nSam Jones\nBo\nSam Jones")
    host.do("POST /api/rounds")
    host.score(1, 2, "ANCHORS", themed=True)
    phone = visit("/join")
    expect(asked(phone, "Sam Jones")).to_contain_text("no. 2, who is already playing")
    answer(phone, "Another Sam")
    is_number(phone, 4)
    expect(phone.locator("#total")).to_have_text("0")


def test_a_walk_up_brings_a_phone_later_and_then_loses_its_cookie(visit, pair, playing):
    tablet = pair()
    press(tablet, "+ Player")
    tablet.get_by_label("Name", exact=True).fill("Wally")
    tablet.get_by_label("Badge number").fill("7")
    press(tablet, "Add")
    echoes(tablet, "Wally is number 7")
    phone = visit("/join")
    expect(asked(phone, "wally")).to_contain_text("no. 7")
    answer(phone, "No. 7")
    is_number(phone, 7)
    press(scanner := visit("/join?number=7"), "I am Wally")
    is_number(scanner, 7)
    expect(scanner.locator(".note")).to_contain_text("only what the wall shows")
    assert len(playing.standings()) == 4


def test_staff_are_asked_and_can_add_a_second_or_bring_one_back(console, pair, playing):
    console.goto(console.url + "?tab=players")
    console.get_by_label("New player’s name").fill("Ann")
    press(console, "Add")
    answer(console, "Another Ann")
    expect(console.locator("#toast")).to_contain_text("Ann is number 4")
    playing.do("PATCH /api/players/2", withdrawn=True)
    tablet = pair()
    press(tablet, "+ Player")
    tablet.keyboard.type("bo\n")
    answer(tablet, "No. 2, who has left")
    echoes(tablet, "Bo is number 2. They are back in the game.")
    expect(tile(tablet, 2)).to_be_visible()


def test_the_wrong_anna_goes_back_and_keeps_her_badge(visit, host):
    host.do("PATCH /api/plan", reserved=30)
    host.call("POST /api/guests", "Anna Burg\nAnna Berg")
    phone = join(visit("/join?number=5"), "Anna Burg")
    press(phone, "This isn’t me")
    answer(phone, "This isn’t me")
    expect(phone.get_by_text("You will be number 5")).to_be_visible()
    is_number(join(phone, "Anna Berg"), 5)
    assert {n: row["name"] for n, row in host.standings().items()} == {
        5: "Anna Berg",
        31: "Anna Burg",
    }


def test_a_player_who_joined_first_takes_a_blank_badge(visit, served, host):
    host.do("PATCH /api/plan", reserved=30)
    phone = join(visit("/join"), "Ann")
    phone.goto(f"{served.url}/join?number=5")
    press(phone, "Make me number 5")
    is_number(phone, 5)
    assert list(host.standings()) == [5]


def test_a_limited_phone_tries_again_by_itself(visit):
    phone = visit("/join")
    busy = {"error": {"code": "too_fast", "message": "Too many.", "retry_after": 1}}
    phone.route("**/api/players", lambda route: route.fulfill(status=429, json=busy), times=2)
    asked(phone, "Ann")
    expect(phone.locator("#toast")).to_contain_text("you are in the queue")
    is_number(phone, 1)


def test_a_merge_is_picked_by_name_shows_both_and_is_undone(console, playing):
    playing.add("Robert Smith", "Rob Smith")
    playing.score(1, 5, "CRAB")
    playing.score(1, 4, "EEL")
    open_player(console, 5)
    console.get_by_role("link", name="Merge…").click()
    expect(console.locator("a.line").first).to_contain_text("Robert Smith")
    console.locator("a.line").first.click()
    expect(console.locator(".side-by-side")).to_contain_text(["CRAB", "Robert Smith (no. 4)"])
    press(console, "Void EEL (3)")
    press(console, "Merge into Robert Smith (no. 4)")
    console.wait_for_url("**/host?tab=players")  # the page being left may draw that button too
    press(console, "Undo the merge of Rob Smith (no. 5)")
    expect(console.locator("#toast")).to_contain_text("two players again")
    assert [playing.standings()[number]["total"] for number in (4, 5)] == [0, 4]


def test_the_host_unlinks_a_phone_and_removes_a_run_of_pranks(visit, console, served, playing):
    phone = visit("/join")
    asked(phone, "Ann")
    answer(phone, "No. 1")
    is_number(phone, 1)
    for number in range(40):
        served.guest().do("POST /api/players", name=f"Prank {number}", this_phone=True)
    open_player(console, 1)
    press(console, "Unlink phone 1")
    expect(phone.get_by_label("Your name")).to_be_visible()
    follow(console, "Remove players with no words…")
    console.get_by_label("Prank 39").check()
    console.get_by_label("Prank 0 ").click(modifiers=["Shift"])
    press(console, "Remove 40")
    answer(console, "Remove 40")
    expect(console.locator("#toast")).to_have_text("Removed 40.")
    assert list(playing.standings()) == [1, 2, 3]


def test_the_host_hides_and_removes_seats_and_closes_many_tables(visit, console, served):
    ann, _, _ = jam_table.sit_down(visit, ["Ann", "Twerp", "Ghost"], length=3)
    for _ in range(3):
        served.guest().do("POST /api/jam/tables", name="Prank", length=5)
    console.goto(console.url + "?tab=jam")
    for name, action in (("Twerp", "Hide name"), ("Ghost", "Remove")):
        seat = console.locator(".list details", has_text=name)
        seat.locator("summary").click()
        press(seat, action)
    expect(ann.locator("li.setting bdi")).to_have_text(["Ann", "Player 2"])
    console.get_by_text("Close several tables").click()
    press(console, "Tick all")
    console.get_by_role("checkbox", name="Ann, Twerp").uncheck()
    press(console, "Close 3")
    answer(console, "Close 3")
    expect(console.get_by_role("heading", name=re.compile("^Table "))).to_have_count(1)


def test_a_table_removes_an_absent_seat_and_a_pin_asks_before_showing_letters(visit, console):
    ann, jo, _ = jam_table.sit_down(visit, ["Ann", "Jo", "Jo again"], length=3)
    press(jo, "Remove Jo again")
    answer(jo, "Remove")
    jam_table.pass_words([ann, jo])
    console.goto(console.url + "?tab=jam")
    seat = console.locator(".list details", has_text="Jo")
    seat.locator("summary").click()
    press(seat, "New phone")
    spare = visit("/" + ann.url.split("/", 3)[3])
    spare.get_by_label("PIN").fill(seat.locator(".pin").inner_text())
    press(spare, "Take my seat")
    expect(spare.locator("#choose-question")).to_have_text("Sit as Jo?")
    answer(spare, "Cancel")
    press(seat, "Cancel PIN")
    expect(seat.locator(".pin")).to_have_count(0)
    press(spare, "Take my seat")
    expect(spare.locator("#toast")).to_contain_text("opens no seat")
    assert spare.locator("[data-card]").count() == 0
    press(seat, "New phone")
    spare.get_by_label("PIN").fill(seat.locator(".pin").inner_text())
    press(spare, "Take my seat")
    answer(spare, "Yes, I am Jo")
    expect(spare.locator(".others")).to_contain_text("Ann")


def test_a_badges_owner_is_asked_about_a_namesake_who_came_first(visit, console, host):
    host.call("POST /api/guests", "Priya Shah\nBo")
    first = join(visit("/join"), "Priya Shah")
    host.do("POST /api/rounds")
    host.score(1, 1, "WHALE")
    press(owner := visit("/join?number=1"), "I am Priya Shah")
    expect(owner.locator("#choose-question")).to_contain_text("They played WHALE. Was that you?")
    answer(owner, "No, that was someone else")
    is_number(owner, 1)
    expect(first.get_by_text("Your number is now 3.")).to_be_visible()
    open_player(console, 3)
    expect(console.get_by_text("The one who came first is now no. 3")).to_be_visible()
    console.locator('details[data-key="3"]').get_by_label("Number").fill("7")
    press(console, "Change number")
    is_number(first, 7)
    assert {n: row["total"] for n, row in host.standings().items()} == {7: 5, 1: 0, 2: 0}


@pytest.mark.parametrize(
    ("had", "said", "first_has", "owner_has"),
    [
        (None, "The new no. 1", [], ["WHALE"]),
        ("HAND", "The new no. 1", ["HAND"], ["WHALE"]),
        ("HAND", "No. 2, who was no. 1", ["WHALE"], []),
    ],
)
def test_a_cut_off_tablet_asks_which_namesake_played(
    served, host, pair, had, said, first_has, owner_has
):
    host.call("POST /api/guests", "Priya Shah")
    served.guest().do("POST /api/players", name="Priya Shah", this_phone=True)
    host.do("POST /api/rounds")
    tablet = pair()
    if had:
        tablet.keyboard.type(f"1\n{had}\n")
        echoes(tablet, "Total 4.")
    tablet.context.set_offline(True)
    tablet.keyboard.type("1\nwhale\n")
    echoes(tablet, "Unsent.")
    served.guest().do("POST /api/players", name="Priya Shah", number=1, another=True)
    tablet.context.set_offline(False)
    expect(tablet.locator("#tray .refused b")).to_have_text("Held for an answer: WHALE.")
    press(tablet, said)
    echoes(tablet, "Total 5.")
    found = [[word for _, word, _ in words_of(host, number)] for number in (2, 1)]
    assert found == [first_has, owner_has]
