from playwright.sync_api import expect

from scripts.served import HOST_KEY
from tests.browser.screens import assert_targets_are_large, echoes, next_step, press, tile, words_of


def test_the_host_runs_the_game_around_a_half_typed_word(visit, playing):
    desk = visit(f"/scorer?key={HOST_KEY}", (1280, 800))
    assert_targets_are_large(desk)
    desk.keyboard.type("2\neel")
    press(desk, "Decide later")
    press(desk, "Ruling…")
    press(desk, "×2: 6")
    expect(desk.locator("#open-host-panel")).to_have_text("Host…")
    press(desk, "Done")
    desk.keyboard.type("1\nwh")
    next_step(desk, "End the round early")
    expect(desk.locator("#next-step")).to_have_text("Close round 1")
    for _ in range(3):
        desk.keyboard.press("PageDown", delay=100)
    next_step(desk, "Next round: draw letters")
    next_step(desk, "Reveal the theme and start")
    expect(desk.locator("#next-step")).to_have_text("End the round early")
    desk.keyboard.type("ale")
    desk.locator("#next-step").focus()
    desk.keyboard.press("Enter")
    echoes(desk, "Round 1 · Ann (no. 1): WHALE, 5 points. Total 5.")
    assert words_of(playing, 2) == [(1, "EEL", 6)]
    assert playing.do("GET /api/state")["phase"] == "play"


def test_a_tablet_knows_multipliers_resting_and_the_strict_filter_offline(pair, playing):
    playing.do("PATCH /api/show", strict_words=True)
    playing.score(1, 1, "EEL")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds", multiplier=3)
    playing.do("PATCH /api/plan", rest_after=1, multiplier=0)
    tablet = pair()
    expect(tablet.locator(".player:visible .name")).to_have_text(["Ann"])
    tablet.keyboard.type("bo\n")
    expect(tablet.locator("#waiting")).to_have_text("2 still to score")
    tablet.context.set_offline(True)
    tablet.keyboard.type("idiot\n")
    tablet.keyboard.press("Shift+Enter")
    press(tablet, "Refuse it")
    echoes(tablet, "IDIOT is refused.")
    tablet.keyboard.type("2\nsex\n")
    press(tablet, "Count it anyway")
    echoes(tablet, "SEX, 9 points")
    tablet.locator("#round").select_option("3")
    expect(tablet.locator("#round-worth")).to_have_text("Practice round")
    tile(tablet, 1).click()
    tablet.keyboard.type("crab")
    expect(tablet.locator("#plain span")).to_have_text("0 points")
