from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

from tests import paper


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
