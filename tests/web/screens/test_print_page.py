import re
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

from PIL import Image

from tests.support import paper


def test_a_badge_from_the_console_is_reserved_and_joins_its_player(served, host, tmp_path):
    plan = host.do("POST /api/print", players=29, wifi_name="Hall", wifi_password="open sesame")
    assert (plan["sets"], plan["cards"], plan["scorers"]) == (3, 294, 1)
    kit = ZipFile(BytesIO(host.call("GET /print/angrygrams-kit.zip").content))
    assert sum(len(paper.pages(kit.read(name))) for name in kit.namelist()) == plan["pages"]
    assert host.call("GET /print/letters.png").content.startswith(b"\x89PNG")
    assert not any(b"sesame" in path.read_bytes() for path in tmp_path.iterdir())

    assert host.add("No badge") == [30]
    codes = paper.codes(paper.picture(paper.pages(kit.read("badges.pdf"))[0], per_mm=6))
    link = urlsplit(max(codes))
    assert f"{link.scheme}://{link.netloc}" == served.url
    assert "number <b>8</b>" in served.guest().call(f"GET {link.path}?{link.query}").text


def test_a_bad_order_reserves_nothing(host):
    for order in ({"players": 0}, {"url": "no address"}, {"sheets": ["stickers"]}, {"paper": "a3"}):
        assert host.call("POST /api/print", **order).status == 400
    assert host.add("Ann") == [1]


def stale(host):
    note = re.search(r'id="stale".*?</div>', host.call("GET /print").text, re.DOTALL)
    return note[0] if note else ""


def test_a_kit_says_what_has_changed_since_it_was_made(host):
    host.add("Ann")
    host.do("POST /api/print", sheets=["badges", "themes"], players=2)
    assert not stale(host)
    host.do("PATCH /api/players/1", name="Anne")
    assert "made: Players." in stale(host)
    host.do("PATCH /api/players/1", name="Ann")
    host.do("PATCH /api/plan", seconds=99)  # which is on neither sheet
    host.do("POST /api/rounds")
    host.score(1, 1, "CRAB")
    assert not stale(host)
    host.do("PATCH /api/players/1", number=7)
    host.do("PATCH /api/plan", title="Winter party", themes=["Birds"])
    host.do("POST /api/teams/split", count=2)
    Image.new("RGB", (9, 9)).save(logo := BytesIO(), "PNG")
    host.call("PUT /api/logo", logo.getvalue())
    host.do("PUT /api/address", address="http://party.test:1")
    assert "made: Title, Logo, Players, Teams, Themes." in stale(host)
    assert "now at party.test:1." in stale(host)


def test_letter_cards_go_out_of_date_with_the_language_alone(host):
    host.do("POST /api/print", letters="Q")
    host.add("Ann")
    host.do("PUT /api/address", address="http://party.test:1")
    assert not stale(host)
    host.do("PATCH /api/plan", language="de")
    assert stale(host)


def test_a_hidden_name_is_on_no_sheet_of_the_kit(host):
    host.add("Ann Lee", "Joke Name")
    host.do("PATCH /api/players/2", hidden=True)
    host.do("POST /api/print", sheets=["badges", "scoresheet", "wallsheet"], players=2)
    for sheet in ("badges", "scoresheet", "wallsheet"):
        (page, *_) = paper.pages(host.call(f"GET /print/{sheet}.pdf").content)
        assert "Ann Lee" in paper.text(page) and "Joke" not in paper.text(page)
