"""Planning an evening, teaching it, and a console that keeps what the host has done."""

import pytest
from playwright.sync_api import expect

from facilitator.event import read_event
from tests.browser.screens import (
    PHONE,
    TABLET,
    assert_fits_sideways,
    follow,
    next_step,
    press,
    tap_out,
    words_of,
)


def test_a_crowd_is_warned_and_one_press_takes_the_advice(console, served):
    expect(console.get_by_role("heading", name="Three things to do")).to_be_visible()
    expect(console.get_by_text("Draw letters")).to_be_hidden()
    console.get_by_label("People").fill("150")
    console.get_by_label("Minutes", exact=True).fill("30")
    press(console, "Plan the rounds")
    expect(console.locator("#verdict")).to_contain_text("It does not fit in 30 minutes")
    console.get_by_label("Scorers").fill("2")
    console.locator("#verdict .setting", has_text="7 scorers").get_by_role("button").click()
    expect(console.locator("#verdict")).to_contain_text("It fits in 30 minutes")
    expect(console.get_by_label("Scorers")).to_have_value("7")
    follow(console, "Print the kit")
    expect(console.get_by_label("How many players")).to_have_value("150")
    expect(console.locator("#chosen")).to_contain_text("Dealt hands")
    expect(console.get_by_role("checkbox")).to_have_count(0)


def test_typing_outlasts_another_forms_save_a_reload_and_another_page(console, served):
    name = console.locator("[name=title]")
    name.fill("Winter party")
    console.get_by_label("People").fill("33")
    press(console, "School")
    with console.expect_navigation():
        console.locator("[name=language]").select_option("de")
    follow(console, "Themen")
    console.go_back()
    expect(name).to_have_value("Winter party")
    name.press("Enter")
    expect(console.locator(".top h1")).to_have_text("Winter party")
    expect(console.locator("[name=players]")).to_have_value("33")
    served.host.do("PATCH /api/plan", title="Renamed elsewhere")
    console.reload()
    expect(name).to_have_value("Renamed elsewhere")


def test_a_wifi_password_is_never_kept(console):
    follow(console, "Print")
    console.get_by_text("Wi-Fi code, large").click()
    console.get_by_label("Wi-Fi name").fill("Hall")
    console.get_by_label("Wi-Fi password").fill("open-sesame")
    kept = console.evaluate("JSON.stringify(sessionStorage)")
    assert "Hall" in kept and "open-sesame" not in kept
    console.reload()
    expect(console.get_by_label("Wi-Fi name")).to_be_visible()
    console.get_by_label("Large letter cards").check()
    expect(console.locator("#chosen")).to_contain_text("Letter cards")
    expect(console.locator("#chosen")).not_to_contain_text("Dealt hands")


def test_a_notice_stays_dismissed_until_it_happens_again(console, visit, playing):
    notice = console.locator(".notice", has_text="No wall is connected")
    notice.get_by_role("button").click()
    playing.score(1, 1, "CRAB")
    console.reload()
    expect(console.locator("#ending")).to_contain_text("you will end at")
    expect(notice).to_be_hidden()
    wall = visit("/wall")
    expect(notice).to_have_count(0)
    wall.close()
    expect(notice).to_be_visible()


@pytest.mark.parametrize("key", ["ArrowRight", "ArrowDown", "PageDown", None])
def test_presses_eight_tenths_of_a_second_apart_all_count(console, host, key):
    host.add("Ann", "Bo")
    press(console, "Teach the game (3 min)")
    expect(console.locator("#say")).to_contain_text("most points")
    console.wait_for_timeout(600)
    box = console.locator("#next-step").bounding_box()
    for _ in range(4):
        console.keyboard.press(key) if key else console.mouse.click(box["x"] + 50, box["y"] + 30)
        console.wait_for_timeout(790)
    expect(console.locator(".now .label")).to_have_text("The lesson: 5 of 12")


def test_a_double_press_is_one_step_and_the_lesson_ends_in_a_practice(console, host, served):
    host.add("Ann", "Bo")
    press(console, "Teach the game (3 min)")
    expect(console.locator("#say")).to_be_visible()
    console.wait_for_timeout(600)
    console.locator("#next-step").dblclick(delay=150)
    console.wait_for_timeout(500)
    assert host.do("GET /api/state")["lesson"] == 2
    console.keyboard.press("ArrowLeft")
    expect(console.locator(".now .label")).to_have_text("The lesson: 1 of 12")
    for _ in range(11):
        host.do("POST /api/step")
    press(console, "Practice round first (2 min)")
    next_step(console, "Reveal the theme")
    expect(console.locator(".now")).to_contain_text("This is a practice")


def test_arrows_in_a_field_or_for_scrolling_do_not_start_the_game(console, host):
    host.add("Ann")
    expect(console.locator("#next-step")).to_be_visible()
    console.keyboard.press("ArrowDown")
    console.get_by_label("People").press("ArrowRight")
    console.wait_for_timeout(300)
    assert host.do("GET /api/state")["phase"] == "lobby"


def test_a_school_pairs_a_phone_that_has_a_number_pad_and_the_tablets_keys(
    console, pair, playing, served
):
    playing.do("PUT /api/occasion", occasion="school")
    playing.do("PATCH /api/plan", hand=5)
    follow(console, "Before")
    pin = read_event(served.event).setup.pin
    expect(console.locator("#pin")).to_have_text(f"{pin[:3]} {pin[3:]}")
    phone, tablet = pair(PHONE), pair(TABLET)
    tap_out(phone, ["3", "Backspace", "2"])
    press(phone, "Pick this player")
    expect(phone.locator("#word .tile")).to_have_count(5)
    keys = [page.locator("[data-type]:visible").all_inner_texts() for page in (phone, tablet)]
    assert keys[0] == [key for key in keys[1] if not key.isdigit()]
    tap_out(phone, "SEAWEE")
    expect(phone.locator("#plain")).to_be_disabled()
    tap_out(phone, ["Backspace"] * 3)
    assert_fits_sideways(phone)
    press(phone, "3 points")
    expect(tablet.locator('.player[data-number="2"]')).to_contain_text("SEA")
    assert words_of(playing, 2) == [(1, "SEA", 3)]
    expect(tablet.locator("#themed kbd")).to_be_visible()
