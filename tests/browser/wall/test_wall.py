import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from scripts import sample_event
from tests.browser.screens import HAND_TURNED, PROJECTOR, a_logo, press, row, turn_page

COUNT_NOTES = """window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };"""
LONG_MOMENTS = """const later = setTimeout;
  setTimeout = (job, ms) => later(job, ms === 2000 ? 60000 : ms);"""
FIVE_MINUTES_FAST = """const RealDate = Date;
  Date = class extends RealDate {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now() { return RealDate.now() + 300000; }
  };"""


def test_three_players_fill_the_screen_and_21_share_one_page(visit, playing):
    wall = visit("/wall", PROJECTOR)
    assert sum(row(wall, n).bounding_box()["height"] for n in (1, 2, 3)) > 0.6 * PROJECTOR[1]
    playing.add(*sample_event.NAMES[:18])
    expect(wall.locator(".board .player")).to_have_count(21)
    expect(wall.locator(".status")).not_to_contain_text("Page")


def test_a_big_room_keeps_its_leaders_up_beside_the_latest_words(visit, host):
    host.add(*(f"{chr(ord('Z') - n // 5)} Sample {n}" for n in range(120)))
    host.call("PUT /api/logo", a_logo())
    wall = visit("/wall", PROJECTOR, before=HAND_TURNED)
    turn_page(wall)
    expect(wall.locator(".label")).to_contain_text("Page 2 of 4")
    host.do("POST /api/rounds")
    host.score(1, 77, "SEAWEED")
    for number in range(1, 30):
        host.score(1, number, "CRAB")
    for _ in range(3):
        turn_page(wall)
        expect(wall.locator(".leaders .first")).to_have_text(re.compile("Sample 76.*SEAWEED"))
        expect(wall.locator(".latest .player").first).to_contain_text("Sample 28")
    expect(wall.locator(".event-logo")).to_be_visible()
    host.do("PATCH /api/show", hide_totals=True)
    expect(wall.locator(".leaders, .total")).to_have_count(0)
    expect(wall.locator(".latest .player").first).to_contain_text("Sample 28")


def test_a_class_with_no_phones_is_in_the_lobby(visit, host):
    host.call("POST /api/guests", "Ann\nBo")
    wall = visit("/wall", PROJECTOR)
    expect(wall.locator(".arrivals bdi")).to_have_text(["Ann", "Bo"])
    expect(wall.locator(".label")).to_contain_text("2 players")


def test_a_face_scowls_until_its_word_takes_the_stage(visit, playing):
    playing.add("Ann")
    wall = visit("/wall", PROJECTOR)
    expect(row(wall, 4).locator("use").last).to_have_attribute("href", re.compile("scowl"))
    expect(wall.locator("#wake")).to_be_visible()  # so it has connected
    wall.route("**/wall?*", lambda route: route.abort())
    playing.score(1, 4, "SHIT", themed=True)
    expect(wall.locator("#stage > p")).to_have_text(["****", "Annno. 4×28 pts", "Takes the lead!"])
    wall.unroute("**/wall?*")
    expect(row(wall, 4).locator("use").last).to_have_attribute("href", re.compile("grin"))
    expect(row(wall, 4).locator("small")).to_be_visible()
    expect(row(wall, 2).locator("small")).to_be_hidden()


def test_a_word_stays_on_stage_while_the_board_catches_up(visit, playing):
    wall = visit("/wall", PROJECTOR, before=LONG_MOMENTS)
    playing.score(1, 1, "CRAB")
    expect(row(wall, 1)).to_contain_text("CRAB")
    expect(wall.locator("#stage .tiles")).to_have_text("CRAB")


def test_a_voided_word_leaves_the_wall(visit, playing):
    wall = visit("/wall", PROJECTOR, before=LONG_MOMENTS)
    playing.score(1, 1, "OOPS")
    expect(wall.locator("#ticker")).to_contain_text("OOPS")
    playing.do("DELETE /api/entries/1")
    expect(wall.locator("main")).not_to_contain_text("OOPS")


def test_a_long_burst_does_not_back_up_or_keep_the_board_hidden(visit, host):
    host.add(*(f"Sample {n}" for n in range(60)))
    host.do("POST /api/rounds")
    wall, board_seen = visit("/wall", PROJECTOR), []
    for number in range(1, 40):
        host.score(1, number, "WORD")
        wall.wait_for_timeout(120)
        board_seen.append(wall.locator(".latest .board").is_visible())
    assert True in board_seen[board_seen.index(False) :]
    host.score(1, 40, "LAST")
    expect(wall.locator("#ticker")).to_contain_text("LAST")


def test_the_story_comes_before_the_standings_and_the_sheet_has_no_empty_column(visit, playing):
    playing.score(1, 1, "BITCH", themed=True)
    playing.score(1, 2, "CRAB")
    playing.do("POST /api/rounds/1/close")
    wall = visit("/wall", PROJECTOR, before=HAND_TURNED)
    expect(wall.locator("section", has_text="Best word")).to_contain_text("CRAB")
    turn_page(wall)
    expect(wall.locator(".standings .total")).to_have_text(["10", "4", "0"])
    for _ in range(2):
        playing.do("POST /api/rounds", on_paper=True)
    playing.score(3, 3, "INK")
    playing.do("PATCH /api/show", slide="sheet")
    expect(wall.locator(".sheet-head .label")).to_have_text(["Round 1", "Round 3"])
    playing.do("POST /api/finish")
    expect(wall.locator(".podium")).to_be_visible()


def test_the_fuse_burns_and_an_unclicked_wall_tells_the_host(visit, console, host):
    wall = visit("/wall", PROJECTOR, before=COUNT_NOTES)
    expect(console.get_by_text("The wall’s sound is off")).to_be_visible()
    host.add("Ann", "Bo")
    host.do("POST /api/rounds", seconds=5)
    expect(wall.locator("body")).to_have_class(re.compile("last-ten"))
    expect(wall.locator(".rope i")).to_have_attribute("style", re.compile(r"\(-[6-9]\d"))
    expect(wall.locator(".buzzer")).to_be_in_viewport(ratio=1)
    wall.mouse.click(9, 9)
    expect(console.get_by_text("The wall’s sound is off")).to_be_hidden()
    assert wall.evaluate("document.fullscreenElement !== null") and wall.evaluate("notes") == 0
    host.score(1, 1, "EEL")
    expect(row(wall, 1)).to_contain_text("EEL")
    played = wall.evaluate("notes")
    host.do("PATCH /api/show", sound=False)
    expect(wall.locator(".wall")).to_have_attribute("data-sound", "no")
    host.score(1, 2, "CRAB")
    expect(row(wall, 2)).to_contain_text("CRAB")
    assert 0 < played == wall.evaluate("notes")


def test_only_transform_and_opacity_move_and_nothing_does_under_reduced_motion(visit, playing):
    wall = visit("/wall", PROJECTOR)
    animated = wall.evaluate(
        """[...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
        .filter((rule) => rule instanceof CSSKeyframesRule)
        .flatMap((rule) => [...rule.cssRules]).flatMap((frame) => [...frame.style])"""
    )
    assert set(animated) == {"transform", "opacity", "visibility"}
    wall.emulate_media(reduced_motion="reduce")
    playing.do("POST /api/rounds/1/clock", action="add", seconds=-411)
    playing.score(1, 3, "CRAB")
    expect(wall.locator(".last-ten .player.first")).to_contain_text("CRAB")
    assert wall.locator("#live").evaluate("(live) => live.getAnimations({subtree: true})") == []


def test_the_organisers_logo_and_colour_reach_the_wall_and_its_small_picture(
    visit, console, served
):
    wall = visit("/wall", PROJECTOR)
    console.goto(console.url + "?tab=wall")
    console.get_by_text("Your logo and colour").click()
    Image.new("RGB", (2000, 500), "teal").save(photo := BytesIO(), "JPEG")
    upload = {"name": "logo.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    console.get_by_label("Logo").set_input_files(upload)
    console.get_by_label("Accent colour").fill("#00ff80")
    for screen in (wall, console.frame_locator("iframe")):
        expect(screen.locator(".event-logo")).to_have_js_property("naturalWidth", 900)
        expect(screen.locator(".label")).to_have_css("color", "rgb(0, 255, 128)")
    served.restart()
    assert served.guest().call("GET /logo.png").content.startswith(b"\x89PNG")
    press(console, "Remove the logo")
    expect(wall.locator(".event-logo")).to_have_count(0)


def test_a_device_whose_own_clock_is_fast_shows_the_right_time(pair, host):
    host.do("POST /api/rounds", seconds=240)
    clock = pair(before=FIVE_MINUTES_FAST).locator("[data-clock]")
    expect(clock).to_have_text(re.compile(r"3:[345]\d"))


def test_a_venues_sign_in_portal_counts_as_no_link(visit, host):
    wall = visit("/wall")
    wall.route("**/wall?*", lambda route: route.fulfill(body="<h1>Accept the terms</h1>"))
    host.add("Ann")
    expect(wall.locator("#link")).to_be_visible()
    wall.unroute("**/wall?*")
    expect(wall.locator(".arrivals")).to_contain_text("Ann")


def test_the_wall_polls_when_websockets_are_blocked(visit, host):
    wall = visit("/wall", before="WebSocket = class { close() {} };")
    host.add("Ann")
    expect(wall.locator(".arrivals")).to_contain_text("Ann")


def test_a_new_leader_has_the_stage_in_a_rush_and_just_after_one(visit, host):
    host.add(*(f"Sample {n}" for n in range(6)))
    host.do("POST /api/rounds")
    wall = visit("/wall", PROJECTOR)
    host.score(1, 1, "CRAB")
    expect(wall.locator("#stage .tiles")).to_have_text("CRAB")
    expect(wall.locator(".board")).to_be_visible()
    host.score(1, 2, "WALRUS")
    host.score(1, 3, "OX")
    expect(wall.locator("#ticker")).to_contain_text("OX")
    expect(wall.locator("#stage .tiles")).to_have_text("WALRUS")


def test_a_pause_and_a_tie_are_said_out_loud(visit, playing):
    for number, word in enumerate(["CRAB", "TUNA", "REEF"], 1):
        playing.score(1, number, word, themed=True)
    playing.do("POST /api/rounds/1/clock", action="pause")
    wall = visit("/wall", PROJECTOR, before=HAND_TURNED)
    expect(wall.locator("h1")).to_contain_text("Paused:")
    playing.do("POST /api/rounds/1/close")
    expect(wall.locator(".joint .word")).to_have_text(["CRAB", "TUNA", "REEF"])
