"""Chromium, without the features that Safari 15.4 lacks."""

from playwright.sync_api import expect

from tests.browser.screens import PROJECTOR, tile

DRAG = """([target, by]) => {
  const touch = (type, clientY) => target.dispatchEvent(new TouchEvent(type, {
    bubbles: true, cancelable: true, touches: [new Touch({identifier: 1, target, clientY})],
  }));
  touch("touchstart", 300);
  return touch("touchmove", 300 + by);
}"""
PREFIXED = """delete Element.prototype.requestFullscreen;
  Element.prototype.webkitRequestFullscreen = () => { window.filled = true; };"""
NO_LOADINGDONE = "FontFaceSet.prototype.addEventListener = () => {};"


def test_a_pull_is_stopped_but_taps_and_scrolling_are_not(pair, playing):
    playing.add(*(f"Guest {n}" for n in range(60)))
    tablet = pair()

    def passes(target, by):
        return tablet.evaluate(DRAG, [target.element_handle(), by])

    first, pad = tile(tablet, 1), tablet.locator("#word")
    assert not passes(first, 40) and not passes(pad, 40)
    assert passes(first, -40) and passes(first, 3)
    tablet.evaluate("document.getElementById('players').scrollTop = 50")
    assert passes(first, 40) and not passes(pad, 40)


def test_the_wall_fills_the_screen_by_the_prefixed_call(visit):
    wall = visit("/wall", PROJECTOR, before=PREFIXED)
    wall.keyboard.press("f")
    assert wall.evaluate("window.filled")


def test_text_is_fitted_again_when_a_font_arrives_late(pair, playing):
    tablet = pair(before=NO_LOADINGDONE)
    fonts = []
    tablet.route("**/fonts/*", lambda route: fonts.append(route))
    tablet.reload(wait_until="domcontentloaded")
    expect(tile(tablet, 1)).to_be_visible()
    echo = tablet.locator("#echo")
    echo.evaluate("(box) => { box.style.opacity = 0.5; }")  # fitting starts from no style
    for font in fonts:
        font.continue_()
    expect(echo).to_have_css("opacity", "1")
