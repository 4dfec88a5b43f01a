import gzip
import re

from fontTools.ttLib import TTFont

from scripts.web_fonts import STATIC, fira


def test_a_page_lists_every_script_that_it_needs_and_they_can_be_kept(served, host):
    for page in ("/join", "/wall", "/scorer", "/host"):
        listed = re.findall(r'"(/static/[^"]+)"', host.call(f"GET {page}").text)
        replies = {
            path: host.call(f"GET {path}", None, {"Accept-Encoding": "gzip"}) for path in listed
        }
        assert {reply.headers["Cache-Control"] for reply in replies.values()} == {
            "max-age=31536000"
        }
        zipped = (r.content for r in replies.values() if r.headers.get("Content-Encoding"))
        text = b"".join(map(gzip.decompress, zipped)).decode()
        imported = set(re.findall(r'"\.[./\w]*/(\w+\.js)";', text))
        assert imported and imported <= {path.rpartition("/")[2] for path in listed}
    assert host.call("GET /static/shared/dom.js").headers["Cache-Control"] == "max-age=0"
    assert host.call("GET /static/../web/app.py").status == 404


def test_the_parts_of_the_names_font_hold_all_its_letters():
    whole = TTFont(fira.ROOT / "files/FiraSansCondensed-SemiBold.ttf").getBestCmap()
    parts = [TTFont(path).getBestCmap() for path in (STATIC / "fonts").glob("Fira*")]
    assert {code for part in parts for code in part} == set(whole)
