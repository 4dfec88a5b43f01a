import pytest
from playwright.sync_api import expect

from facilitator.web.screens.console.page import PAGES
from scripts import sample_event, sample_phones
from tests.browser import jam_table
from tests.browser.screens import (
    PHONE,
    PROJECTOR,
    assert_fits_sideways,
    assert_targets_are_large,
    join,
    press,
    score,
    tap_out,
    tile,
)
from tests.support.event_files import PROJECT

AXE = PROJECT / "node_modules/axe-core/axe.min.js"
pytestmark = pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run npm ci")


def audit(page):
    page.evaluate(AXE.read_text("utf-8") + ";0")
    page.evaluate("for (const a of document.getAnimations()) try { a.finish() } catch {}")
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == [], page.url
    assert_fits_sideways(page)
    assert_targets_are_large(page)


def test_the_console_on_a_phone(console, served, host):
    console.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    audit(console)
    host.add("Ann", "W" * 60)
    served.guest().add("Shit", "Ann")
    host.do("POST /api/players/4/merge", into=1)
    sample_event.play_round(host, range(1, 3))
    host.do("PATCH /api/entries/1", word="QAT", parked=True)
    host.do("POST /api/rounds")
    host.do("POST /api/print", sheets=["poster"])
    for name in ("Di", "Ed"):
        served.guest().do("POST /api/jam/tables", name=name, length=5)
    tabs = [served.url + page.path for page in PAGES]
    views = [
        f"{served.url}/host?tab=players&{view}" for view in ("tidy", "merge=1", "merge=1&into=2")
    ]
    for path in tabs + views:
        console.goto(path)
        console.evaluate(
            "for (const panel of document.querySelectorAll('details')) panel.open = true"
        )
        audit(console)


def test_the_phone_the_tablet_and_the_ways_in(visit, pair, served, playing):
    for path in ("/", "/missing", "/scorer", "/host", "/join"):
        audit(phone := visit(path))
    audit(join(phone, "Di"))
    tablet = pair()
    score(tablet, 4, "CRAB", themed=True)
    tile(tablet, 1).click()
    tap_out(tablet, "EEL")
    expect(tablet.locator("#advice")).to_contain_text("Likely fits")
    audit(tablet)
    playing.score(1, 1, "SEAL")
    press(tablet, "3 points")
    expect(tablet.locator(".refused")).to_be_visible()
    served.kill()
    score(tablet, 2, "SUN")
    for screen in (tablet, phone):
        expect(screen.locator("#link")).to_be_visible()
        audit(screen)


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_every_scene_on_the_wall(visit, host, scheme):
    host.do("PATCH /api/show", scheme=scheme)
    host.add("Ann", "Bo", "Cy")
    wall = visit("/wall", PROJECTOR)
    sample_event.play_round(host, range(1, 4))
    for call, body, scene in [
        ("PATCH /api/show", {"slide": "howto"}, ".howto"),
        ("PATCH /api/show", {"slide": "lesson"}, ".lesson"),
        ("PATCH /api/show", {"slide": "jam"}, ".jam"),
        ("PATCH /api/show", {"slide": "sheet"}, ".score-sheet"),
        ("PATCH /api/show", {"slide": "game"}, ".highlights"),
        ("POST /api/rounds", {}, ".timer"),
        ("POST /api/rounds/2/close", {}, ".highlights"),
        ("POST /api/finish", {}, ".podium"),
        ("POST /api/finale", {"shows": "awards"}, ".awards"),
        ("POST /api/events", {}, ".lobby"),
    ]:
        host.do(call, **body)
        expect(wall.locator(scene)).to_be_visible()
        audit(wall)


def test_a_game_on_phones(visit, pair, served, host):
    host.do("PATCH /api/plan", letters="phones")
    host.do("POST /api/rounds")
    rival, speller = (sample_phones.join(served.guest(), name) for name in ("Bo", "Cy"))
    audit(phone := join(visit("/join"), "Ann"))
    press(phone, "Who has…?")
    audit(phone)
    held = sample_phones.hand(rival)["letters"][0]
    wanted, code = phone.inner_text("#letters .tile"), phone.inner_text("#code")
    rival.do("POST /api/fights", code=code, want=wanted, give=held)
    phone.locator("[data-throw=rock]").click(trial=True)
    audit(phone)
    sample_phones.send(speller)
    audit(pair(PHONE))


def test_every_step_of_letter_jam(visit, served):
    phones = jam_table.sit_down(visit, ["Ann", "Bo"], 3, audit)
    secrets = jam_table.pass_words(phones, audit)
    jam_table.announce(phones[0], ["1.0", "*", "*"], "Q", audit)
    press(phones[0], "Give it: one red")
    jam_table.guess(phones[1], "1.0", "A", "Just note it", audit)
    jam_table.finish(phones, secrets, served, audit)
