from playwright.sync_api import expect

from tests.browser.screens import score, tile, words_of

# As Safari 15 does when it thinks that the policy forbids the address.
REFUSE_SOCKETS = """
window.RealWebSocket = WebSocket;
window.WebSocket = function () {
  throw new DOMException("The operation is insecure.", "SecurityError");
};
"""


def test_a_tablet_that_may_not_open_a_socket_polls_and_tries_again(pair, playing):
    tablet = pair(before=REFUSE_SOCKETS)
    score(tablet, 1, "CRAB")
    expect(tablet.locator("#echo")).to_contain_text("Total 4.")
    assert words_of(playing, 1) == [(1, "CRAB", 4)]
    playing.add("Di")
    expect(tile(tablet, 4)).to_contain_text("Di")
    expect(tablet.locator("#link")).to_be_hidden()
    with tablet.expect_websocket() as opened:
        tablet.evaluate("() => { window.WebSocket = window.RealWebSocket; }")
    assert "/socket.io/" in opened.value.url
