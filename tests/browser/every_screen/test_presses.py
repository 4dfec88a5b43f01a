"""One press is one action."""

from playwright.sync_api import expect

from facilitator.event import read_event
from tests.browser import jam_table
from tests.browser.screens import echoes, press, tap_out, tile, twice, words_of


def test_enter_held_or_pressed_twice_takes_one_step(console, host):
    host.add("Ann")
    expect(console.get_by_role("heading", name="1 player")).to_be_visible()
    button = console.locator("#next-step")
    expect(button).to_be_enabled()
    button.focus()
    for _ in range(20):
        console.keyboard.down("Enter")
        console.wait_for_timeout(80)
    console.keyboard.up("Enter")
    assert host.do("GET /api/state")["phase"] == "draw"
    for _ in range(2):
        console.keyboard.press("Enter")
        console.wait_for_timeout(250)
    expect(button).to_have_text("End the round early")
    expect(button).to_be_enabled()
    assert host.do("GET /api/state")["phase"] == "play"


def test_a_press_cannot_hit_a_step_that_changed_by_itself(console, playing):
    button = console.locator("#next-step", has_text="End the round early")
    button.hover()
    playing.do("POST /api/rounds/1/clock", action="end")
    console.locator("#next-step", has_text="Close round 1").wait_for()
    console.mouse.down()
    console.mouse.up()
    expect(console.locator("#next-step")).to_be_enabled()
    assert playing.do("GET /api/state")["phase"] == "queue"


def test_a_double_click_rules_on_one_person(console, served, playing):
    for number in (1, 2):
        playing.do("POST /api/entries", round=1, player=number, word="QAT", parked=True)
    for name in ("Dick", "Shit"):
        served.guest().do("POST /api/players", name=name)
    for label in ("Refuse", "Show it"):
        buttons = console.get_by_role("button", name=label)
        expect(buttons).to_have_count(2)
        twice(console, buttons.first, gap=400)
        expect(buttons).to_be_enabled()
    game = read_event(served.event).game
    assert [entry.player for entry in game.entries.values()] == [2]
    assert [game.players[number].hidden for number in (4, 5)] == [False, None]


def test_double_taps_on_a_phone_sized_tablet(pair, playing):
    playing.add(*(f"Sample {number}" for number in range(4, 15)))
    tablet = pair((390, 700))
    twice(tablet, tile(tablet, 11))
    expect(tablet.locator("#who")).to_contain_text("no. 11")
    expect(tablet.locator("#word")).to_have_text("")
    tap_out(tablet, "EEL")
    spot = tablet.locator("#themed").bounding_box()
    for _ in range(2):
        tablet.mouse.click(spot["x"] + spot["width"] - 30, spot["y"] + spot["height"] / 2)
        tablet.wait_for_timeout(150)
    expect(tablet.locator("#undo")).to_be_enabled()
    echoes(tablet, "EEL, 6 points (×2). Total 6.")
    assert words_of(playing, 11) == [(1, "EEL", 6)]


def test_a_quick_scorer_loses_no_tap(pair, playing):
    tablet = pair()
    press(tablet, "Not scored yet")
    spots = {
        name: tablet.locator(f"{selector}:visible").bounding_box()
        for name, selector in [
            ("tile", '.player[data-number="1"]'),
            ("E", '[data-type="E"]'),
            ("L", '[data-type="L"]'),
            ("score", "#plain"),
        ]
    }
    for name in ["tile", "E", "E", "L", "score"] * 3:
        tablet.mouse.click(spots[name]["x"] + 25, spots[name]["y"] + 25)
    echoes(tablet, "Cy (no. 3): EEL, 3 points. Total 3.")
    assert [row["total"] for row in playing.standings().values()] == [3, 3, 3]


def test_a_double_tap_records_a_paper_game_once(visit, served):
    phone = visit("/jam/paper")
    phone.get_by_label("Word 1").fill("house")
    phone.get_by_label("Word 2").fill("train")
    twice(phone, phone.get_by_role("button", name="Check and score"), gap=20)
    expect(phone.locator("#score")).to_have_text("30")
    assert len(read_event(served.event).jam.history) == 1


def test_double_taps_and_a_slower_phone_at_a_jam_table(visit, served):
    ann, bo = jam_table.sit_down(visit, ["Ann", "Bo"], length=3)
    jam_table.pass_words([ann, bo])
    ready = ann.get_by_role("button", name="I know my letters")
    twice(ann, ready, gap=400)
    expect(ready).to_be_enabled()
    expect(ready).to_have_attribute("aria-pressed", "true")
    press(bo, "I know my letters")
    for seat, phone in enumerate((ann, bo)):
        for card in range(3):
            phone.locator(f'[data-card="{seat}.{card}"]').click()
        press(phone, "Lay it out")
    expect(bo.get_by_role("button", name="Reveal together")).to_be_enabled()
    bo.route("**/*live=*", lambda route: route.abort())
    press(ann, "Reveal together")
    expect(ann.locator(".verdict")).to_be_visible()
    with bo.expect_response("**/moves") as answer:
        press(bo, "Reveal together")
    assert answer.value.status == 409
    bo.unroute("**/*live=*")
    expect(bo.locator(".verdict")).to_be_visible()
    assert bo.locator("#toast").inner_text() == ""


def test_a_lost_reply_neither_doubles_a_move_nor_swallows_the_next(console, served, playing):
    def deadline():
        return read_event(served.event).game.rounds[0].deadline

    def lose_the_reply(route):
        headers = {"Idempotency-Key": route.request.headers["idempotency-key"]}
        playing.call("POST /api/rounds/1/clock", route.request.post_data, headers)
        route.abort()

    start = deadline()
    console.route("**/api/answers?*", lambda route: route.abort())
    console.route("**/clock", lose_the_reply, times=1)
    press(console, "+30 s")
    expect(console.locator("#toast")).to_contain_text("did not answer")
    with console.expect_response("**/clock"):
        press(console, "+30 s")
    assert round(deadline() - start) == 30

    console.unroute("**/api/answers?*")
    console.route("**/clock", lose_the_reply, times=1)
    press(console, "+30 s")
    expect(console.locator("#toast")).to_contain_text("That did reach the laptop")
    with console.expect_response("**/clock"):
        press(console, "+30 s")
    assert round(deadline() - start) == 90
