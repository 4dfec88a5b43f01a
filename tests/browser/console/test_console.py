import re

from playwright.sync_api import expect

from facilitator.event import read_event
from tests.browser.screens import PHONE, PROJECTOR, follow, join, next_step, press, score


def unfold(console, summary):
    """A panel that an update has just moved ignores presses for a moment."""
    console.locator("summary:not([aria-disabled])", has_text=summary).click()


def test_the_clock_controls_and_a_false_start(console, playing):
    press(console, "Pause")
    press(console, "−30 s")
    expect(console.locator("[data-clock]")).to_have_text(re.compile(r"6:[012]\d|6:30"))
    press(console, "Resume")
    press(console, "Undo: false start")
    console.locator("#next-step", has_text="Draw letters").dblclick(delay=150)
    expect(console.locator("#next-step")).to_have_text("Reveal the theme and start")
    assert playing.do("GET /api/state")["phase"] == "draw"
    next_step(console, "Reveal")
    next_step(console, "End the round early")
    next_step(console, "Close round 1")
    press(console, "Reopen round 1")
    expect(console.locator("#next-step")).to_have_text("Close round 1")


def test_players_are_renamed_and_withdrawn(console, host):
    host.add(*(f"Sample {number}" for number in range(29)))
    follow(console, "Players")
    expect(console.get_by_text("Too few letters")).to_be_visible()

    player = console.locator('details[data-key="2"]')
    player.locator("summary").click()
    player.get_by_label("Name").fill("Half typ")
    host.add("Someone else")
    expect(console.locator("h2", has_text="30 players").first).to_be_visible()
    console.keyboard.type("ed\n")
    expect(player.locator("summary")).to_contain_text("Half typed")
    press(player, "Withdraw")
    expect(player.locator("summary")).to_contain_text("withdrawn")


def test_themes_are_pasted_picked_reordered_and_brought_back(console, served):
    follow(console, "Themes")
    console.get_by_label("Your own themes").fill("1. Gran’s house\n2. Knots")
    press(console, "Add to the list")
    planned = console.locator(".planned summary")
    expect(planned.first).to_contain_text("no hints")
    unfold(console, "Pick from the library")
    # Off centre, or after scrolling it would land where the last press did, like a double tap.
    console.locator("summary", has_text="For children").click(position={"x": 20, "y": 20})
    press(console, "A pet")
    expect(planned.nth(2)).to_contain_text("A pet")
    press(console, "Move down: Gran’s house")
    expect(planned.first).to_contain_text("Knots")
    press(console, "Hard")
    expect(planned).to_have_count(9)
    expect(console.get_by_role("button", name="Undo")).to_be_in_viewport()
    press(console, "Undo")
    expect(planned).to_have_count(12)
    assert read_event(served.event).game.plan.themes[:3] == ["Knots", "Gran’s house", "A pet"]


def test_the_big_button_stays_in_view_and_current_on_long_pages(console, served, host):
    host.add(*(f"Sample {number}" for number in range(29)))
    button = console.locator("#next-step")
    for path in ("/host?tab=players", "/print"):
        console.goto(served.url + path)
        for width, height in ((1280, 800), PHONE):
            console.set_viewport_size({"width": width, "height": height})
            for down in (0, 100_000):
                console.evaluate("(down) => scrollTo(0, down)", down)
                expect(button).to_be_in_viewport(ratio=1)
    host.do("POST /api/draw")
    next_step(console, "Reveal the theme")
    expect(button).to_have_text("End the round early")


def test_the_host_sees_devices_and_switches_the_address(console, visit, pair):
    follow(console, "Devices")
    wall, tablet = visit("/wall"), pair()
    join(visit("/join"), "Ann")
    expect(console.locator(".figures dd")).to_have_text(["1", "1", "1"])
    expect(console.get_by_text("No other device has reached")).to_be_visible()
    unfold(console, "The address in QR codes")
    console.get_by_label("Another address").fill("other.test:9000")
    press(console, "Use this")
    expect(wall.locator(".join")).to_contain_text("other.test:9000/join")
    press(console, "Revoke")
    press(console.get_by_role("dialog"), "Revoke")
    expect(tablet.locator("h1")).to_have_text("Pair this tablet")


def test_the_print_page_shows_the_plan_and_pictures(console):
    follow(console, "Print")
    console.get_by_label("How many players").fill("100")
    press(console, "Make the kit")
    expect(console.locator("#plan dd")).to_have_text(["8", "784", "70", "3"], timeout=60_000)
    assert console.locator(".sheets img").count() == 4
    console.evaluate("Promise.all([...document.images].map((picture) => picture.decode()))")
    with console.expect_download() as download:
        console.get_by_text("Download the whole kit").click()
    assert download.value.suggested_filename == "angrygrams-kit.zip"


def test_a_rehearsal_plays_itself_and_leaves_the_event_alone(console, visit, pair, served, host):
    host.add("Real player")
    wall, tablet = visit("/wall", PROJECTOR), pair()
    before = read_event(served.event)
    press(console, "Rehearse")
    expect(wall.locator(".board .chip").first).to_be_visible(timeout=60_000)
    score(tablet, 15, "TRY")
    expect(wall.locator(".board .player", has_text="score me")).to_contain_text("TRY")
    follow(console, "Afterwards")
    expect(console.get_by_text("This page is your real event.")).to_be_visible()
    press(console, "End the rehearsal")
    expect(wall.locator(".arrivals bdi")).to_have_text(["Real player"])
    assert read_event(served.event) == before
