from playwright.sync_api import expect

from tests.browser.screens import join, press


def test_the_paper_is_remembered_and_named_and_lost_cards_come_alone(console, served):
    console.goto(f"{served.url}/print")
    with console.expect_response("**/api/plan"):
        console.get_by_label("Paper").select_option("letter")
    console.reload()
    console.get_by_text("Large or lost cards").click()
    console.get_by_label("Only these letters").fill("three E and a Q")
    press(console, "Make the kit")
    expect(console.locator("#live h2")).to_contain_text("on US Letter", timeout=60_000)
    expect(console.locator("#plan dd")).to_contain_text(["4", "1"])
    expect(console.locator(".sheets li")).to_have_count(1)


def test_a_badge_with_no_code_is_claimed_by_its_number(visit, host):
    expect(visit("/join").get_by_label("number on your badge")).to_have_count(0)
    host.do("POST /api/print", sheets=["badges"], no_codes=True)
    for name, number in (("Ann", "7"), ("Bo", "21")):
        phone = visit("/join")
        phone.get_by_label("number on your badge").fill("7")
        expect(join(phone, name).locator(".badge .tile")).to_have_text(number)
    expect(phone.locator(".note")).to_contain_text("Write 21 on your badge")


def test_a_number_that_is_on_no_badge_does_not_join(visit, host):
    host.do("POST /api/print", sheets=["badges"], no_codes=True)
    phone = visit("/join")
    phone.get_by_label("Your name").fill("Ann")
    phone.get_by_label("number on your badge").fill("55")
    press(phone, "Join")
    expect(phone.locator("input:invalid")).to_be_focused()
    assert host.standings() == {}


def test_the_form_matches_its_kit_after_a_reload_and_shows_a_folded_mistake(console, served, host):
    host.do("POST /api/print", sheets=["badges"])
    host.add("Ann")
    order = {"players": 8, "tiled": True, "jam_tables": 2}
    host.do("POST /api/print", sheets=["wallsheet", "jam-notepad"], **order)
    console.goto(f"{served.url}/print")
    expect(console.get_by_label("How many players")).to_have_value("8")
    expect(console.locator("#order input:checked")).to_have_count(3)
    expect(console.locator("#live")).to_contain_text("leaves out 13 numbers")
    expect(console.locator("#live")).to_contain_text("make it for 21 players")
    tables = console.get_by_label("Letter Jam tables")
    expect(tables).to_have_value("2")
    tables.fill("0")
    console.get_by_text("Large or lost cards").click()
    press(console, "Make the kit")
    expect(tables).to_be_focused()
