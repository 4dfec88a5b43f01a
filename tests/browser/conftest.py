import pytest
from playwright.sync_api import expect, sync_playwright

from facilitator.event import read_event
from scripts import browser
from scripts.link import Link
from scripts.served import HOST_KEY
from tests.browser.screens import PHONE, TABLET
from tests.support import pseudo

expect.set_options(timeout=15_000)
# Fewer processes to pass messages between. The last flag replaces Playwright's, so repeats it.
LEAN = (
    "--in-process-gpu",
    "--disable-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
)
# A screen that sent a field which the server does not know would only show a message.
WATCH_FIELDS = """{
  const send = fetch;
  fetch = (...given) => send(...given).then((reply) => {
    if (reply.status === 400) reply.clone().text().then(console.log, () => {});
    return reply;
  });
}"""


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        if not browser.find(playwright):
            pytest.skip("There is no Chrome or Chromium. scripts/test fetches one.")
        yield browser.launch(
            playwright, "--autoplay-policy=document-user-activation-required", *LEAN
        )


@pytest.fixture
def visit(chromium, served, request):
    """Opens a path on a new device. Any script error, policy breach or outside request fails."""
    contexts, problems = [], []
    usual_locale = pseudo.CODE if request.node.get_closest_marker("pseudo") else "en-US"

    def note_console(message):
        if "Content Security Policy" in message.text or "unknown_field" in message.text:
            problems.append(message.text)

    def note_request(sent):
        if not sent.url.startswith("http://party.test:"):
            problems.append(sent.url)

    def open_page(path, size=PHONE, url=served.url, before="", locale=usual_locale, clock=False):
        context = chromium.new_context(
            viewport={"width": size[0], "height": size[1]}, locale=locale
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(WATCH_FIELDS + before)
        if clock:  # which runs as usual until the test moves it on
            context.clock.install()
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on("console", note_console)
        # No other name resolves, so every outside request fails. Hearing of them all is slow.
        context.on("requestfailed", note_request)
        page = context.new_page()
        page.goto(url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def console(visit):
    return visit(f"/host?key={HOST_KEY}", (1280, 800))


@pytest.fixture
def pair(visit, served):
    def new_tablet(size=TABLET, **options):
        return visit(f"/scorer?key={read_event(served.event).setup.scorer_key}", size, **options)

    return new_tablet


@pytest.fixture
def link(served):
    with Link(served.port) as wifi:
        yield wifi
