"""The recap, the certificates, the score sheet and the workbook, read back."""

from io import BytesIO

import openpyxl
import pytest

from facilitator.languages import _, pgettext, speaking, voice_of
from facilitator.my_events.again import next_title
from tests.printing.test_identity import logo
from tests.support import company, paper
from tests.support.club import club_night

LANGUAGES = ["en", "de", "es", "fr"]


def pages(host, part):
    return paper.pages(host.call(f"GET /api/export?part={part}").content)


def sheets(content):
    book = openpyxl.load_workbook(BytesIO(content))
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    return {sheet.title: list(sheet.values) for sheet in book}


@pytest.fixture(params=LANGUAGES)
def day(host, request):
    """The company's day, finished. While it lasts, `_` speaks the event's language."""
    host.do("PATCH /api/plan", language=request.param, title="Northwind summer day")
    host.call("PUT /api/logo", logo())
    company.play(host)
    host.do("POST /api/finish")
    with speaking(voice_of(request.param)):
        yield host


def test_each_part_holds_its_own_and_the_whole_holds_all(day):
    (recap,) = pages(day, "recap")
    said = paper.text(recap)
    for part in ("Northwind summer day", "Alexandria", "=Sales", "L E M O N", "Best dressed"):
        assert part in said
    assert "Farid" not in said
    assert "SHIT" not in said.replace(" ", "") and min(paper.margins(recap)) >= 14
    assert [one for one in recap.get_objects() if hasattr(one, "get_bitmap")]

    certificates = list(map(paper.text, pages(day, "certificates")))
    assert all(
        pgettext("on a certificate, above the name", "awarded to") in text for text in certificates
    )
    assert not any("100" in text or "mm" in text.split() for text in certificates)
    assert _("Winner") in certificates[0] and "Alexandria" in certificates[0]

    ranked, absent, *rest = map(paper.text, pages(day, "scores"))
    assert "4 Dana" in ranked and "Farid" not in ranked
    assert _("Did not play") in absent and "Eleni Papadopoulou Farid Haddad" in absent
    whole = paper.pages(day.call("GET /api/export?format=pdf").content)
    assert len(whole) == 3 + len(rest) + len(certificates) and paper.text(whole[0]) == said


def test_the_workbook_has_numbers_as_numbers_and_typed_text_as_text(day):
    day.do("PATCH /api/players/2", name="=1+1")
    day.do("PATCH /api/players/3", name="007")
    book = sheets(day.call("GET /api/export?format=xlsx").content)
    assert list(book) == [_("Results"), _("Teams"), _("Rounds"), _("Awards")]
    headings, *rows = book[_("Results")]
    assert headings[:4] == (_("Rank"), _("Number"), _("Name"), _("Total")) and len(headings) == 24
    assert [row[:4] for row in rows] == [
        (1, 1, "Alexandria Montgomery-Whitfield", 40),
        (2, 2, "=1+1", 12),
        (3, 3, "007", 4),
        (4, 4, "Dana Müller", -13),
        (None, 5, "Eleni Papadopoulou", 0),
        (None, 6, "Farid Haddad", 0),
    ]
    assert book[_("Teams")][2][:3] == ("=Sales", 2, 17)


def test_a_crowded_recap_is_one_page_and_names_every_joint_winner(host):
    names = [f"Wolfeschlegel Steinhausen-{chr(65 + n)}" for n in range(12)]
    host.add(*names)
    host.do("POST /api/teams/split", count=3)
    host.do("POST /api/rounds")
    for number in range(1, 13):
        host.score(1, number, "MAMMOTH", themed=True)
        host.do("POST /api/prizes", player=number, title=f"Prize {number}")
    (recap,) = pages(host, "recap")
    assert all(name in paper.text(recap) for name in names) and min(paper.margins(recap)) >= 14


def test_the_command_makes_the_same_parts(served, host, angrygrams, tmp_path):
    assert "Nobody has earned" in angrygrams(
        "export", served.event, "--part", "certificates", "--out", "none.pdf", fails=True
    )
    assert not (tmp_path / "none.pdf").exists()
    as_a_browser = {"Accept": "text/html,application/xhtml+xml"}
    page = host.call("GET /api/export?part=certificates", headers=as_a_browser).text
    assert "<html" in page and "Nobody has earned" in page
    company.play(host)
    angrygrams("export", served.event, "--part", "recap", "--out", "recap.pdf")
    assert len(paper.pages(tmp_path / "recap.pdf")) == 1
    angrygrams("export", served.event, "--out", "results.xlsx")
    assert sheets((tmp_path / "results.xlsx").read_bytes())["Results"][1][3] == 40
    wrong = angrygrams("export", served.event, "--part", "recap", "--out", "a.csv", fails=True)
    assert "Only a PDF" in wrong


def test_namesakes_in_a_season_are_told_apart_in_every_format(served, playing):
    playing.add("Ann")
    playing.score(1, 1, "WHALE")
    playing.score(1, 4, "EEL")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/finish")
    club_night(served.event.with_name("one.angrygrams"), {"Bo": "AT"})
    playing.do("PUT /api/season", name="League", files=[served.event.name, "one.angrygrams"])
    which = [one["which"] for one in playing.do("GET /api/season")["players"][:2]]
    assert which == ["no. 1", "no. 4"]
    table = sheets(playing.call("GET /api/season?format=xlsx").content)["Season"]
    assert [row[-1] for row in table[1:3]] == which
    assert all(one in playing.call("GET /api/season?format=csv").text for one in which)
    printed = paper.text(paper.pages(playing.call("GET /api/season?format=pdf").content)[0])
    assert "Ann (no. 1)" in printed and "Ann (no. 4)" in printed


@pytest.mark.parametrize(
    ("title", "offered"),
    [("Week 9", "Week 10"), ("Party 2026", "Party 2026 (2)"), ("Party (2)", "Party (3)")],
)
def test_playing_again_offers_a_new_title(playing, title, offered):
    assert next_title(title) == offered
    playing.do("PATCH /api/plan", title=title)
    assert f'value="{offered}"' in playing.call("GET /host?tab=event").text


def test_a_namesake_with_only_a_bonus_keeps_their_own_row_in_a_season(served, playing):
    playing.score(1, 1, "WHALE")
    playing.do("POST /api/adjustments", player=playing.add("Ann")[0], points=9, reason="Kind")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/finish")
    playing.do("PUT /api/season", name="League", files=[served.event.name])
    rows = playing.do("GET /api/season")["players"]
    assert [(row["total"], row["wins"]) for row in rows] == [(9, 1), (5, 0)]
