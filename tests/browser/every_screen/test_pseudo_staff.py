"""The console and the tablet in the pseudo-language: nothing is English, and nothing is clipped."""

import pytest
from playwright.sync_api import expect

from facilitator.web.screens.console.page import PAGES
from tests.browser import screens, translated
from tests.browser.screens import PHONE, TABLET, tap_out, tile
from tests.support.pseudo import stretched

pytestmark = pytest.mark.pseudo
# Names and words with no plain vowel, so that any which is left is ours.
NAMES = ["Zöé Bléssîng", "Bö", "Sàm", "Sàm", "Rénéé Lé Pré-Lé-Gràndpré"]
GIVEN = ["English", "Deutsch", "Español", "Français", "angrygrams.local", "party.angrygrams"]
KEPT = [*NAMES, "Döüblé", "CRWTH", "CRWTHS", "NTH", "PFFT", "TSK", "Dî", "Éd"]
UNFOLD = "for (const panel of document.querySelectorAll('details')) panel.open = true"


def press(page, label):
    screens.press(page, stretched(label))


def test_every_page_of_the_console(console, served, host):
    faults = []

    def check(*paths):
        for path in paths:
            console.goto(served.url + path)
            console.evaluate(UNFOLD)
            for width, height in (PHONE, (1280, 800)):
                console.set_viewport_size({"width": width, "height": height})
                faults.extend(
                    translated.faults(console, *GIVEN, "poster.pdf", "themes.pdf", kept=KEPT)
                )

    check("/host?tab=setup", "/host?tab=players", "/host?tab=season", "/print")
    host.do("PUT /api/occasion", occasion="drop-in")
    host.do("PATCH /api/plan", title="Féstîvàl", teams=True)
    host.add(*NAMES, "Döüblé")
    host.do("POST /api/players/6/merge", into=1)
    host.do("POST /api/teams/split", count=2)
    host.do("PATCH /api/plan", rolling=False, players=150, minutes=30, scorers=1)
    host.do("PATCH /api/show", slide="lesson")
    check("/host?tab=setup")
    host.do("PATCH /api/plan", rolling=True)
    host.do("POST /api/draw")
    check("/host?tab=game")
    host.do("POST /api/rounds", multiplier=2)
    for number, word in enumerate(["CRWTH", "CRWTH", "NTH", "PFFT"], 1):
        host.score(1, number, word, themed=number == 1)
    host.do("PATCH /api/entries/3", parked=True)
    host.do("DELETE /api/entries/4")
    host.do("POST /api/adjustments", player=1, points=-2, reason="Làté")
    host.do("POST /api/prizes", player=2, title="Löüdést")
    host.do("POST /api/print", sheets=["poster", "themes"])
    host.do("PUT /api/season", name="Wîntér", files=[served.event.name])
    for name in ("Dî", "Éd"):
        code = served.guest().do("POST /api/jam/tables", name=name, length=5)["code"]
        GIVEN.append(code)
    views = (f"/host?tab=players&{view}" for view in ("tidy", "merge=1", "merge=1&into=2"))
    check(*(page.path for page in PAGES), *views)
    host.do("PATCH /api/entries/3", parked=False)
    host.do("POST /api/rounds/1/close")
    check("/host?tab=event")
    host.do("POST /api/finish")
    host.score(1, 5, "CRWTHS", themed=True)
    check("/host?tab=events", "/host?tab=players")
    console.locator("#import textarea").fill("Nàmé\tTeam\nÀdà\tRéd\nBö\tBlüé\n\t\n12\t")
    expect(console.locator("#import-preview [role=status]")).not_to_be_empty()
    faults.extend(translated.faults(console, *GIVEN, "Team", kept=KEPT))
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_every_state_of_the_tablet(pair, visit, served, host, link, size):
    tablet, faults = pair(size, url=link.url), []
    desk = visit(f"/scorer?key={host.key}", size)

    def check(shows, page=tablet):
        expect(page.locator(shows).first).to_be_visible()
        faults.extend(translated.faults(page, *GIVEN, kept=KEPT))

    check("#no-match")
    host.add(*NAMES)
    host.do("POST /api/rounds", multiplier=3)
    expect(tablet.locator("#round")).to_have_value("1")
    check("#hosting", desk)
    desk.locator("#open-host-panel").click()
    check("#host-panel", desk)
    tile(tablet, 5).click()
    tap_out(tablet, "CRWTHS")
    check("#advice .fits")
    tablet.locator("#themed").click()
    check("#echo .good")
    tile(tablet, 5).click()
    check("#open-more")
    tablet.locator("#open-more").click()
    check("#more")
    tablet.locator("#more [name=player]").fill("2")
    press(tablet, "Move it there")
    expect(tile(tablet, 2)).to_contain_text("CRWTHS")
    check("#echo .good")
    tile(tablet, 1).click()
    tap_out(tablet, "NTH")
    host.score(1, 1, "PFFT")
    tablet.locator("#plain").click()
    check(".refused")
    link.cut()
    tile(tablet, 3).click()
    tap_out(tablet, "TSK")
    tablet.locator("#park").click()
    check("#tray .unsent")
    served.kill()
    check("#link", desk)
    assert not faults, "\n".join(dict.fromkeys(faults))
