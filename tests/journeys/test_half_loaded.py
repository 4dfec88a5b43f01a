from playwright.sync_api import expect

from tests.journeys.screens import join, score

A_SCRIPT = "**/static/js/wording.js"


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
