from playwright.sync_api import expect

from facilitator.event import read_event
from tests.browser.screens import hurry_until, join, press, row, score, tap_out, tile, words_of


def test_a_link_that_dies_silently_is_shown_and_the_word_lands_once_in_its_round(
    visit, pair, playing, link
):
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds")
    tablet, wall = pair(url=link.url, clock=True), visit("/wall", url=link.url, clock=True)
    phone = join(visit("/join", url=link.url, clock=True), "Di")
    expect(tile(tablet, 4)).to_be_visible()
    link.cut()
    score(tablet, 1, "CRAB")
    for screen in (wall, phone, tablet):
        hurry_until(screen, screen.locator("#link").is_visible)
    expect(tablet.locator("#tray")).to_contain_text("1 unsent")
    expect(tablet.locator("#echo")).not_to_contain_text("Total")
    playing.do("POST /api/rounds/2/close")
    playing.do("POST /api/rounds")
    tablet.get_by_label("Round to score in").select_option("3")
    score(tablet, 1, "SUN", themed=True)
    expect(tablet.locator("#echo")).to_contain_text(
        "SUN, 6 points (×2). Unsent. Collect the cards."
    )
    link.mend()
    for screen in (wall, phone, tablet):
        hurry_until(screen, screen.locator("#link").is_hidden)
    expect(row(wall, 1).locator(".total")).to_have_text("10")
    expect(tablet.locator("#tray")).to_be_empty()
    assert words_of(playing, 1) == [(2, "CRAB", 4), (3, "SUN", 6)]


def test_the_outbox_outlives_the_page_and_the_server(pair, served, playing):
    tablet = pair()
    served.kill()
    score(tablet, 1, "CRAB")
    score(tablet, 2, "EEL")
    press(tablet, "Undo")
    score(tablet, 3, "SEA")
    tile(tablet, 3).click()
    tap_out(tablet, "SEAL")
    press(tablet, "On theme ×2: 8")
    expect(tablet.locator("#tray")).to_contain_text("3 unsent")
    again = tablet.context.new_page()
    tablet.close()
    served.start()
    again.goto(f"{served.url}/scorer")
    expect(tile(again, 3)).to_contain_text("SEAL ×2 8")
    assert [words_of(playing, n) for n in (1, 2, 3)] == [[(1, "CRAB", 4)], [], [(1, "SEAL", 8)]]


def test_a_word_stored_but_never_acknowledged_can_still_be_undone(
    visit, pair, served, playing, link
):
    tablet, wall = pair(url=link.url), visit("/wall")
    link.replies_pass = False
    score(tablet, 1, "CRAB")
    expect(row(wall, 1)).to_contain_text("CRAB")
    press(tablet, "Undo")
    score(tablet, 1, "EEL")
    link.mend()
    expect(tablet.locator("#echo")).to_contain_text("Total 3.", timeout=40_000)
    assert words_of(playing, 1) == [(1, "EEL", 3)]
    assert read_event(served.event).game.last_entry_id == 2


def test_a_revoked_tablet_keeps_its_words_until_it_is_paired_again(pair, served, playing, link):
    tablet = pair(url=link.url)
    link.requests_pass = False
    score(tablet, 1, "CRAB")
    playing.do("DELETE /api/tablets/1")
    tablet.on("dialog", lambda leaving: leaving.accept())
    link.mend()
    tablet.get_by_label("PIN").fill(read_event(served.event).setup.pin, timeout=40_000)
    assert words_of(playing, 1) == []
    press(tablet, "Pair")
    expect(tile(tablet, 1)).to_contain_text("CRAB 4")
