"""An evening in each language, as its own guests and scorer would play it."""

import pytest
from playwright.sync_api import expect

from facilitator.languages import languages
from printables import wording
from tests.browser.screens import (
    PROJECTOR,
    assert_targets_are_large,
    follow,
    press,
    row,
    tap_out,
    tile,
    words_of,
)
from tests.support import paper

# The top row of keys; a word for the first theme; and words as typed, then as they count.
EVENINGS = {
    "de": ("QWERTZUIOPÜ", "MÖWE", ("Größe", "GRÖSSE"), ("Bär", "BÄR")),
    "es": ("QWERTYUIOP", "PULPO", ("año", "AÑO"), ("niño", "NIÑO")),
    "fr": ("AZERTYUIOP", "CRABE", ("cœur", "COEUR"), ("forêt", "FORET")),
}


def key(tablet, letter):
    """Playwright's own keyboard is American."""
    keys = tablet.context.new_cdp_session(tablet)
    for kind in ("keyDown", "keyUp"):
        keys.send("Input.dispatchKeyEvent", {"type": kind, "key": letter, "text": letter})


def dead_key(tablet, accent, letter):
    keys = tablet.context.new_cdp_session(tablet)
    keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    keys.send("Input.imeSetComposition", {"text": accent, "selectionStart": 1, "selectionEnd": 1})
    keys.send("Input.insertText", {"text": letter})


@pytest.mark.parametrize("code", EVENINGS)
def test_an_evening(console, visit, pair, host, code):
    def said(message, **values):
        with wording.speaking(languages()[code].voice):
            text = wording._(message, **values)
        assert text != wording.fill(message, values)
        return text

    top_row, fitting, keyed, composed = EVENINGS[code]
    wall, tablet = visit("/wall", PROJECTOR), pair()
    console.locator("[name=language]").select_option(code)
    for screen in (console, wall, tablet):
        expect(screen.locator("html")).to_have_attribute("lang", code)
    phone, visitor = visit("/join", locale=code), visit("/join", locale="en-GB")
    phone.get_by_label(said("Your name")).fill("Zoë")
    phone.keyboard.press("Enter")
    expect(phone.locator(".badge h1")).to_have_text("Zoë")
    visitor.get_by_label("Your name").fill("Bo")
    press(visitor, "Join")
    expect(visitor.locator(".badge h1")).to_have_text("Bo")
    host.add("Cy")
    press(console, said("Draw letters for round 1"))
    press(console, said("Reveal the theme and start"))
    expect(wall.locator(".scene.play")).to_be_visible()
    expect(visitor.locator("main")).to_contain_text(host.do("GET /api/state")["theme"])

    assert "".join(tablet.locator(".typewriter div").first.inner_text().split()) == top_row
    tile(tablet, 1).click()
    tap_out(tablet, fitting)
    expect(tablet.locator("#advice")).to_contain_text(said("Likely fits {double}", double="×2"))
    assert_targets_are_large(tablet)
    tablet.locator("#themed").click()
    tile(tablet, 2).click()
    for letter in keyed[0]:
        key(tablet, letter)
    tablet.keyboard.press("Enter")
    tile(tablet, 3).click()
    for letter in composed[0]:
        key(tablet, letter) if letter.isascii() else dead_key(tablet, "¨", letter)
    expect(tablet.locator("#advice .known")).to_be_visible()
    tablet.keyboard.press("Enter")
    for number, word in enumerate([fitting, keyed[1], composed[1]], 1):
        expect(row(wall, number)).to_contain_text(word)
        assert words_of(host, number) == [(1, word, len(word) * (2 if number == 1 else 1))]
    expect(visitor.locator("main")).to_contain_text(keyed[1])

    refused = host.call("POST /api/entries", round=1, player=99, word=fitting).json["error"]
    assert refused["code"] == "unknown_player" and "There is" not in refused["message"]
    host.do("POST /api/rounds/1/close")
    press(console, said("Finish early"))
    expect(wall.locator(".scene.podium")).to_be_visible()
    results = " ".join(
        map(paper.text, paper.pages(host.call("GET /api/export?format=pdf").content))
    )
    assert keyed[1] in results and said("Longest word") in results


def test_a_tablet_gets_its_keys_when_the_language_changed_in_a_rehearsal(pair, host):
    tablet = pair()
    host.do("POST /api/rehearsal")
    host.do("PATCH /api/plan", language="es")
    expect(tablet.locator("html")).to_have_attribute("lang", "es")
    host.do("DELETE /api/rehearsal")
    expect(tablet.locator('.typewriter [data-type="Ñ"]')).to_be_visible()


def test_a_late_change_of_language_is_asked_about_and_the_picker_stays_true(console, playing):
    follow(console, "Before")
    picker = console.locator("[name=language]")
    expect(console.locator("form.language[data-confirm]")).to_be_visible()
    picker.select_option("de")
    expect(console.locator("#ask")).to_contain_text("print again")
    press(console, "Cancel")
    expect(picker).to_have_value("en")
    playing.score(1, 1, "whale")
    expect(console.locator("form.language[data-confirm]")).to_have_count(0)
    picker.select_option("de")
    expect(console.locator("#toast")).to_contain_text("the language stays")
    expect(picker).to_have_value("en")
