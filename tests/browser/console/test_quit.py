from playwright.sync_api import expect

from facilitator.event import read_event
from facilitator.storage import files
from tests.browser.screens import press


def test_quit_asks_then_stops_and_the_page_returns_with_the_server(console, playing, served):
    console.goto(f"{served.url}/host?tab=event")
    press(console, "Quit")
    expect(console.locator("#ask")).to_contain_text("A round is open")
    console.locator("#ask button[value=no]").click()
    playing.score(1, 1, "whale")
    press(console, "Quit")
    console.locator("#ask button[value=yes]").click()
    expect(console.get_by_text("Everything is saved. You can close")).to_be_visible()
    expect(console.locator("#live")).to_be_hidden()
    assert served.process.wait(30) == 0
    assert read_event(served.event).game.players[1].total == 5
    (backup,) = files.backups(served.event)
    assert read_event(backup).game.players[1].total == 5
    served.start()
    expect(console.locator("#quit")).to_be_visible()
