import re

from playwright.sync_api import expect

from scripts.served import Client
from tests.browser.screens import join, press, score, settled, words_of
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


def test_an_answer_that_is_cut_short_counts_as_none(pair, playing):
    """Firefox hands over as much as came, with no error."""
    tablet, cut_short = pair(), []

    def cut(route):
        _, path = route.request.url.split("/", 3)[2:]
        device = Client(playing.port, playing.key)
        sent = {"Idempotency-Key": route.request.headers.get("idempotency-key", "none")}
        reply = device.call(f"{route.request.method} /{path}", route.request.post_data, sent)
        headers = {k: v for k, v in reply.headers.items() if k != "Content-Length"}
        route.fulfill(status=reply.status, headers=headers, body=reply.content[:20])
        cut_short.append(path)

    tablet.route(re.compile("live=|/api/entries"), cut)
    playing.add("Di")
    expect(tablet.locator("#link")).to_be_visible()
    expect(tablet.locator("#theme")).to_have_text("Things you find in the sea")
    score(tablet, 1, "CRAB")
    expect(tablet.locator("#tray")).to_contain_text("1 unsent")
    assert any(path.startswith("api/entries") for path in cut_short)
    tablet.unroute_all(behavior="wait")
    settled(tablet)
    assert words_of(playing, 1) == [(1, "CRAB", 4)]
