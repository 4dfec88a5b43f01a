import re

from playwright.sync_api import expect

from tests.browser.screens import join, press, score
from tests.support.event_files import PROJECT

A_SCRIPT = "**/shared/wording.js"


def test_a_page_whose_script_is_lost_says_so_and_loads_again(visit, pair, console, playing):
    tablet, newcomer = pair(), visit("/join")
    screens = [tablet, newcomer, console, visit("/wall"), join(visit("/join"), "Di")]
    for screen in screens:
        screen.route(A_SCRIPT, lambda request: request.abort())
        screen.reload()
    for screen in screens:
        notice = screen.get_by_role("link", name="has not finished loading")
        expect(notice).to_be_visible()
        screen.unroute(A_SCRIPT)
        with screen.expect_navigation():
            notice.click()
        expect(screen.locator("#stalled")).to_have_attribute("hidden", "")
    join(newcomer, "Ed")
    score(tablet, 1, "CRAB")
    expect(tablet.locator("#echo")).to_contain_text("Total")


def test_joining_before_the_script_arrives_keeps_the_name_and_the_badge(visit, host):
    phone, held = visit("/join?number=7"), []
    phone.route(A_SCRIPT, lambda route: held.append(route))
    phone.reload(wait_until="commit")
    phone.get_by_label("Your name").fill("Bo")
    phone.get_by_label("Your name").press("Enter")
    expect(phone.get_by_role("link", name="has not finished loading")).to_be_visible()
    expect(phone.get_by_label("Your name")).to_have_value("Bo")
    held[0].continue_()
    phone.unroute(A_SCRIPT)
    press(phone, "Join")
    expect(phone.locator(".badge h1")).to_have_text("Bo")
    assert list(host.standings()) == [7]


def test_only_a_form_with_an_address_of_its_own_leaves_the_page():
    templates = (PROJECT / "templates").rglob("*.html")
    forms = [tag for path in templates for tag in re.findall("<form[^>]*", path.read_text("utf-8"))]
    assert forms
    assert [tag for tag in forms if not re.search(' (method="dialog"|action=)', tag)] == []
