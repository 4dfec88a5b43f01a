from playwright.sync_api import expect

from tests.journeys.screens import join, press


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
