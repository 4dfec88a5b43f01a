"""What people do at the screens, in their own terms."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.support import paper
from tests.support.waiting import until

PHONE, TABLET, PROJECTOR = (360, 640), (1024, 768), (1920, 1080)
# A wall whose pages turn only with `turn_page`.
HAND_TURNED = """const every = setInterval;
  setInterval = (job, ms) => (ms === 8000 ? void (window.turnPage = job) : every(job, ms));"""

# A phone's letter keys are the tablet's ten across, so they are tall and not wide.
SMALL_TARGETS = """[...document.querySelectorAll("button, .button, select, summary, .tabs a")]
  .map((target) => [target.outerHTML.slice(0, 80), target.getBoundingClientRect(),
    target.matches(".typewriter *") && innerWidth < 577 ? 25 : 47.5])
  .filter(([, box, narrowest]) => box.width && (box.width < narrowest || box.height < 47.5))"""


def press(within, label):
    _click_once_loaded(within.get_by_role("button", name=label, exact=True))


def next_step(console, label):
    _click_once_loaded(console.locator("#next-step", has_text=label))


def follow(page, label):
    """Follows a link, and waits until the next page's script listens."""
    with page.expect_navigation():
        page.get_by_role("link", name=label, exact=True).click()


def _click_once_loaded(button):
    """A page is drawn before its script listens, and the button may be on a page yet to come."""
    button.wait_for()
    button.page.wait_for_load_state()
    button.click()


def scan(page):
    """The path in the one QR code on the screen."""
    (link,) = paper.codes(Image.open(BytesIO(page.screenshot())))
    assert link.startswith("http://party.test:")
    return "/" + link.split("/", 3)[3]


def a_logo():
    Image.new("RGB", (600, 300), "navy").save(picture := BytesIO(), "PNG")
    return picture.getvalue()


def join(phone, name):
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    expect(phone.locator(".badge h1")).to_have_text(name)
    phone.wait_for_load_state()
    return phone


def tile(tablet, number):
    return tablet.locator(f'.player[data-number="{number}"]')


def tap_out(tablet, letters):
    for letter in letters:
        tablet.locator(f'[data-type="{letter}"]:visible').click()


def score(tablet, number, word, themed=False):
    tile(tablet, number).click()
    tap_out(tablet, word)
    press(tablet, f"On theme ×2: {2 * len(word)}" if themed else f"{len(word)} points")


def row(wall, number):
    return wall.locator(f'.board .player[data-key="{number}"]')


def turn_page(wall):
    wall.evaluate("turnPage()")


def hurry_until(page, happened):
    """Runs the clock of a page that was opened with `clock=True` at about ten times its speed."""
    until(happened, pause=lambda seconds: (page.clock.run_for(1000), page.wait_for_timeout(100)))


def words_of(host, number):
    return [
        (entry["round"], entry["word"], entry["points"])
        for entry in host.standings()[number]["entries"]
    ]


def assert_fits_sideways(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_targets_are_large(page):
    assert page.evaluate(SMALL_TARGETS) == []


def echoes(tablet, text):
    expect(tablet.locator("#echo")).to_contain_text(text)


def move(tablet, number, to):
    tile(tablet, number).click()
    press(tablet, "More…")
    tablet.get_by_label("Player number").fill(str(to))
    press(tablet, "Move it there")


def settled(tablet):
    """Everything has been sent, and answered."""
    expect(tablet.locator(".player.unsent, #tray .unsent")).to_have_count(0, timeout=40_000)


def twice(page, control, gap=150):
    """Two taps on one spot, whatever is there by the second."""
    control.click(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(x, y)
    page.wait_for_timeout(gap)
    page.mouse.click(x + 3, y + 2)


AUDIT = (Path(__file__).parent / "legibility.js").read_text("utf-8").rstrip(";\n")
LONG_NAMES = ["Wolfeschlegelsteinhausen-Bergerdorff III", "W" * 60, "Sam Jones", "Sam Jones"]
