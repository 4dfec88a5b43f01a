import csv
import io
import re

from tests.support import company, paper


def texts(pdf):
    return [paper.text(page) for page in paper.pages(pdf)]


def test_a_company_day_in_every_format(host):
    company.play(host)
    table = host.call("GET /api/export?format=csv").content.decode("utf-8-sig")
    rows = {row["Number"]: row for row in csv.DictReader(io.StringIO(table))}
    for row in rows.values():
        parts = [row["Adjustments"], *(row[f"Round {n} points"] for n in (1, 2, 3))]
        assert sum(int(part or 0) for part in parts) == int(row["Total"])
    assert rows["4"]["Adjustment reasons"] == "'=Hid a Q up a sleeve (-20); Owned up (+3)"
    sales = [rows["2"][f"Team{part}"] for part in ("", " rank", " score", " adjustments")]
    assert sales == ["'=Sales", "2", "17.0", "5"]

    results = host.do("GET /api/export?format=json")
    assert [past["multiplier"] for past in results["rounds"]] == [0, 1, 3]
    assert [team["score"] for team in results["teams"]] == [40, 17, -4.5]
    assert [one["points"] for one in results["adjustments"]] == [-20, 3, 5]
    assert [(one["player"], one["team"]) for one in results["prizes"]] == [
        (2, None),
        (None, "Otters"),
    ]

    sheet, absent, teams, extras, chart = texts(host.call("GET /api/export?part=scores").content)
    assert "Did not play" in absent
    awards = texts(host.call("GET /api/export?part=certificates").content)
    assert all(part in sheet for part in ("×2 ×3 = 30", "×3 = 9", "Practice", "-17", "-13"))
    assert "-4.5" in teams and "Best war cry" in extras and "-10" in chart
    for honour, name in (("Winning team", "Research"), ("Best dressed", "Otters"), ("drama", "Bo")):
        assert any(honour in page and name in page for page in awards)

    host.do("POST /api/print", sheets=["badges"])
    assert texts(host.call("GET /print/badges.pdf").content)[0].count("Otters") == 2


def test_every_child_has_a_certificate_with_no_masked_word_or_low_rank(host):
    host.do("PATCH /api/plan", certificates_for_all=True, everyone_present=True)
    company.play(host)
    awards = texts(host.call("GET /api/export?part=certificates").content)
    assert "LEMON" in awards[-6].replace(" ", "")
    assert ["Letter hunter" in page for page in awards[-6:]] == [0, 0, 1, 0, 1, 1]
    assert not any(re.search(r"SHIT|\d(th|rd)", page.replace(" ", "")) for page in awards)


def test_a_kit_without_phones_has_no_code(served, host, angrygrams, tmp_path):
    host.do("PATCH /api/show", phones=False)
    form = host.call("GET /print").text.partition('<form id="order"')[2]
    assert not re.search("address|poster|QR", form)
    host.do("POST /api/print", sheets=["copyshop"], players=4, jam_tables=1)
    assert not re.search(
        "(?i)phone|scan|poster", " ".join(texts(host.call("GET /print/copyshop.pdf").content))
    )
    said = angrygrams("print", "--event", served.event, "--players", 4)
    assert not re.search("QR|poster|join", said)
    (badges,) = paper.pages((tmp_path / "kit/badges.pdf").read_bytes())
    assert not paper.codes(paper.picture(badges))
