import re

import pytest
from playwright.sync_api import expect

from scripts import sample_event
from tests.journeys.screens import OLD_PROJECTOR, PROJECTOR, row

CLIPPED = """[...document.querySelectorAll(
    ".sheet-row > *, .sheet h1, .timer, .highlights section, .arrivals li, .fight li, .qr, .names"
  )].filter((part) => {
    const box = part.getBoundingClientRect();
    const offScreen = box.right > innerWidth + 1 || box.bottom > innerHeight + 1 || box.top < 0;
    return offScreen || part.scrollWidth > part.clientWidth + 1;
  }).map((part) => part.textContent)"""
COUNT_NOTES = """window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };"""
FIVE_MINUTES_FAST = """const RealDate = Date;
  Date = class extends RealDate {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now() { return RealDate.now() + 300000; }
  };"""


def assert_nothing_is_clipped(wall):
    wall.evaluate("document.fonts.ready")
    wall.evaluate("for (const a of document.getAnimations()) try { a.finish() } catch {}")
    assert wall.evaluate(CLIPPED) == []


@pytest.mark.parametrize("size", [PROJECTOR, OLD_PROJECTOR])
def test_twenty_players_and_five_rounds_fit(visit, host, size):
    host.add(*sample_event.NAMES[:19], "Wolfeschlegelsteinhausen-Bergerdorff III")
    wall = visit("/wall", size)
    assert_nothing_is_clipped(wall)
    host.do("POST /api/draw")
    expect(wall.locator(".fight")).to_be_visible()
    assert_nothing_is_clipped(wall)
    for number, theme in enumerate([*sample_event.THEMES[:3], "W" * 36, "Something wordy " * 7], 1):
        host.do("POST /api/rounds", theme=theme)
        sample_event.score_round(host, number, range(1, 20))
        host.score(number, 20, "MAMMOTH", themed=True)
        expect(row(wall, 20).locator(".total")).to_have_text(str(14 * number))
        assert_nothing_is_clipped(wall)
        host.do(f"POST /api/rounds/{number}/close")
        expect(wall.locator(".highlights")).to_be_visible()
        assert_nothing_is_clipped(wall)
    expect(wall.locator(".sheet-row")).to_have_count(20)
    expect(wall.locator(".played")).to_have_count(100)
    host.do("POST /api/finish")
    host.do("POST /api/finale", step=3)
    expect(wall.locator(".place-1 .names")).to_be_visible()
    assert_nothing_is_clipped(wall)


def test_with_100_players_the_leaders_stay_pinned_and_the_latest_rounds_show(visit, host):
    host.add(*(f"Sample {n}" for n in range(1, 101)))
    for _ in range(7):
        sample_event.play_round(host, range(1, 101))
    order = [row["name"] for row in host.standings().values()]
    wall = visit("/wall", PROJECTOR)
    expect(wall.locator(".name")).to_have_text(order[:20])
    expect(wall.locator(".sheet-head span")).to_contain_text([f"Round {n}" for n in range(3, 8)])
    expect(wall.locator(".name")).to_have_text(order[:5] + order[20:35])


def test_a_latecomer_and_two_sams(visit, host):
    host.add(*sample_event.NAMES[:19])
    for _ in range(2):
        host.do("POST /api/rounds", on_paper=True)
    host.do("POST /api/rounds")
    (late,) = host.add("Late")
    wall = visit("/wall", PROJECTOR)
    host.score(3, late, "ICE")
    expect(row(wall, late).get_by_role("cell")).to_have_text(
        ["1", "Late", "–", "–", "ICE 3", "", "", "3"]
    )
    host.score(3, 19, "GOLD", themed=True)
    expect(wall.locator("#callout")).to_have_text("New leaderSam #19")
    for number, total in ((4, "0"), (19, "8")):
        expect(row(wall, number).locator(".name, .total")).to_have_text([f"Sam #{number}", total])


def test_an_unclicked_wall_tells_the_host_and_time_up_still_shows(visit, console, host):
    wall = visit("/wall", PROJECTOR, before=COUNT_NOTES)
    expect(console.get_by_text("The wall’s sound is off")).to_be_visible()
    host.add("Ann", "Bo")
    host.do("POST /api/rounds", seconds=5)
    expect(wall.locator(".buzzer")).to_be_in_viewport(ratio=1)
    expect(wall.locator(".timer .when-time-up")).to_be_visible()
    wall.mouse.click(9, 9)
    expect(console.get_by_text("The wall’s sound is off")).to_be_hidden()
    assert wall.evaluate("document.fullscreenElement !== null") and wall.evaluate("notes") == 0
    host.score(1, 1, "EEL")
    expect(row(wall, 1)).to_contain_text("EEL")
    played = wall.evaluate("notes")
    host.do("PATCH /api/show", sound=False)
    host.score(1, 2, "CRAB")
    expect(row(wall, 2)).to_contain_text("CRAB")
    assert 0 < played == wall.evaluate("notes")


def test_a_device_whose_own_clock_is_fast_shows_the_right_time(pair, host):
    host.do("POST /api/rounds", seconds=240)
    clock = pair(before=FIVE_MINUTES_FAST).locator("[data-clock]")
    expect(clock).to_have_text(re.compile(r"3:[345]\d"))


def test_a_burst_does_not_back_up(visit, host):
    host.add(*(f"Sample {n}" for n in range(40)))
    host.do("POST /api/rounds")
    wall = visit("/wall", PROJECTOR)
    sample_event.score_round(host, 1, range(1, 40))
    host.score(1, 40, "LAST")
    expect(wall.locator(".feed li").first).to_contain_text("LAST")
    expect(wall.locator(".feed li")).to_have_count(4)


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
