"""Slips that a hurried first-time organiser makes."""

from playwright.sync_api import expect

from scripts.served import HOST_KEY
from tests.browser.screens import echoes, join, next_step, press, score, settled, tap_out, tile


def test_help_for_a_newcomer_and_the_alerts_stay_in_view(console):
    for name in ("Rehearse", "Print the kit"):
        expect(console.locator(".control").get_by_text(name, exact=True)).to_be_in_viewport()
    press(console, "Rehearse")
    console.get_by_text("More settings").click()
    console.get_by_text("A player rests after").scroll_into_view_if_needed()
    expect(console.get_by_role("button", name="End the rehearsal")).to_be_in_viewport(ratio=1)


def test_a_list_pasted_after_printing_can_take_the_badges_numbers(console, served, host):
    host.do("PATCH /api/plan", reserved=2)
    console.goto(f"{served.url}/host?tab=players")
    console.locator("#import textarea").fill("Ann\nBo\nCy")
    expect(console.locator("#import-preview")).to_contain_text("Their numbers start at 3.")
    console.get_by_label("Give them the numbers of the blank badges").check()
    expect(console.locator("#import-preview")).to_contain_text("Their numbers start at 1.")
    press(console, "Add 3 guests")
    expect(console.locator("#toast")).to_contain_text("Added 3")
    assert {n: row["name"] for n, row in host.standings().items()} == {1: "Ann", 2: "Bo", 3: "Cy"}


def test_a_shortened_name_is_asked_about_even_for_someone_playing(visit, served, host):
    join(visit("/join"), "Katherine Abernathy-Cole")
    host.add("Benjamin Goldstein")
    for typed, number in {"Katherine": 1, "Ben Goldstein": 2}.items():
        asked = served.guest().call("POST /api/players", name=typed, ask=True, this_phone=True)
        assert [one["number"] for one in asked.json["error"]["candidates"]] == [number]
    phone = visit("/join")
    phone.get_by_label("Your name").fill("Katherine")
    press(phone, "Join")
    press(phone, "Katherine Abernathy-Cole, no. 1, who is already playing")
    expect(phone.locator(".badge h1")).to_have_text("Katherine Abernathy-Cole")


def test_an_early_end_can_be_undone(playing, console):
    playing.do("POST /api/rounds/1/clock", action="pause")
    left = playing.do("GET /api/state")["seconds_left"]
    next_step(console, "End the round early")
    undo = console.get_by_role("button", name="Undo: give back")
    undo.click()
    expect(undo).to_have_count(0)
    assert left - 15 < playing.do("GET /api/state")["seconds_left"] <= left


def test_finishing_asks_while_a_tablet_that_scored_is_away(playing, console, pair, served):
    tablet, spare = pair(), pair()
    score(tablet, 1, "WHALE")
    settled(tablet)
    playing.do("POST /api/rounds/1/close")
    spare.close()
    console.context.new_page().goto(f"{served.url}/scorer")
    tablet.close()
    expect(console.locator(".control")).to_contain_text("Tablet 1 is not connected.")
    expect(console.locator(".control")).not_to_contain_text("Tablet 2")
    press(console, "Finish early")
    expect(console.locator("#ask")).to_contain_text("would change the result")
    press(console, "Cancel")
    assert playing.do("GET /api/state")["phase"] == "standings"


def test_the_tablet_says_what_a_word_replaces_and_forgets_it_with_the_event(playing, pair):
    tablet = pair()
    score(tablet, 1, "WHALE")
    settled(tablet)
    tile(tablet, 1).click()
    tap_out(tablet, "CRAB")
    expect(tablet.locator("#who-note")).to_have_text("This replaces WHALE (5)")
    press(tablet, "Cancel")
    playing.do("POST /api/events")
    echoes(tablet, "Each word is confirmed here.")
    expect(tablet.locator("#undo")).to_be_disabled()


def test_the_laptops_own_console_does_not_blame_the_wifi(chromium, served):
    with chromium.new_context() as laptop:
        console = laptop.new_page()
        console.goto(f"http://localhost:{served.port}/host?key={HOST_KEY}")
        console.route("**/api/**", lambda route: route.abort())
        press(console, "Plan the rounds")
        expect(console.locator("#toast")).to_contain_text("If it has stopped, start it again.")
