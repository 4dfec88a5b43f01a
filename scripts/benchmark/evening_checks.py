"""Each way of seeing a night, held against the pencil: tables, exports, the wall and a phone."""

import csv
import json
import re
from fractions import Fraction
from html import unescape
from io import BytesIO, StringIO
from typing import Any

from python_calamine import CalamineWorkbook

from scripts.benchmark.evening_steps import expect
from scripts.benchmark.pencil import AFTER_PODIUM, SHOWDOWNS, Night, Person

Row = dict[str, Any]


def standings(night: Night, table: dict[str, Any]) -> None:
    """As staff see them."""
    wanted = {
        person.number: {
            "name": person.name,
            "team": person.team,
            "total": night.total(person),
            "rank": rank,
            "words": night.words(person),
        }
        for person, rank in night.ranks().items()
    }
    for row in table["players"]:
        words = {e["round"]: (e["word"], e["themed"]) for e in row["entries"]}
        found = {field: row[field] for field in ("name", "team", "total", "rank")}
        expect(found | {"words": words}, wanted.pop(row["number"], None), f"No. {row['number']}")
    expect(wanted, {}, "Players missing from the standings")
    _teams(night, [(team["name"], team["rank"], team["score"]) for team in table["teams"]])
    for rows in (table["players"], table["teams"]):
        ranks = [row["rank"] for row in rows]
        expect(ranks, sorted(ranks), "The order of the standings")


def _teams(night: Night, rows: list[tuple[str, int, float]]) -> None:
    exact = {name: night.team_score(name) for name, _, _ in rows}
    expect({name: rank for name, rank, _ in rows}, night.team_ranks(exact), "The teams' ranks")
    for name, _, score in rows:
        if abs(Fraction(str(score)) - exact[name]) > Fraction(1, 20):
            expect(score, float(exact[name]), f"The score of {name}")
    shown = {score for _, _, score in rows}
    expect(len(shown), len(set(exact.values())), "Team scores that can be told apart")


# What is taken home


def json_export(night: Night, content: bytes) -> None:
    results = json.loads(content)
    standings(night, results)
    expect(results["title"], night.title, "The title")
    found = {(r["theme"], r["word"]): sorted(r["players"]) for r in results.get("word_lists", [])}
    wanted = {key: sorted(p.number for p in by) for key, by in night.who_spelt().items()}
    expect(found, wanted, "Who spelt which")


def csv_export(night: Night, content: bytes) -> None:
    text = StringIO(content.decode("utf-8-sig"))
    _score_sheet(night, list(csv.DictReader(text, quoting=csv.QUOTE_NONNUMERIC)), unranked=[])


def workbook(night: Night, content: bytes) -> None:
    book = sheets(content)
    _score_sheet(night, book["Results"], unranked=night.no_shows())
    teams = [(row["Team"], row["Team rank"], row["Team score"]) for row in book["Teams"]]
    _teams(night, teams)
    expect(set(night.teams) - {name for name, _, _ in teams}, set(), "Teams left out")
    found = {
        (row["Theme"], row["Word"]): (row["Players"], set(filter(None, row["Names"].split("; "))))
        for row in book.get("Who spelt which", [])
    }
    wanted = {
        key: (len(by), {f"{person.name} (no. {person.number})" for person in by})
        for key, by in night.who_spelt().items()
    }
    expect(found, wanted, "Who spelt which, in the workbook")


def sheets(content: bytes) -> dict[str, list[Row]]:
    book, found = CalamineWorkbook.from_filelike(BytesIO(content)), {}
    for name in book.sheet_names:
        headings, *rows = book.get_sheet_by_name(name).to_python()
        found[name] = [dict(zip(map(str, headings), row, strict=True)) for row in rows]
    return found


def _score_sheet(night: Night, rows: list[Row], unranked: list[Person]) -> None:
    found, ranks = {row["Number"]: row for row in rows}, night.ranks()
    expect(sorted(row["Number"] for row in rows), sorted(p.number for p in ranks), "The rows")
    for person, rank in ranks.items():
        words = night.words(person)
        wanted: Row = {"Name": person.name, "Team": person.team or "", "Total": night.total(person)}
        ahead = sum(ranks.get(other, rank) < rank for other in unranked)
        wanted["Rank"] = "" if person in unranked else rank - ahead
        for played in night.rounds:
            wanted[f"Round {played} word"] = words[played][0] if played in words else ""
            wanted[f"Round {played} points"] = (
                night.points(person, played) if played in words else ""
            )
        cells = {heading: found[person.number][heading] for heading in wanted}
        expect(cells, wanted, f"No. {person.number} on the score sheet")


# What the room sees


def guests_standings(night: Night, table: dict[str, Any], staffs: dict[str, Any]) -> None:
    """The same as staff see, or else with nothing to go by, not even the order."""
    is_secret = night.is_secret()
    for part, key, score in (("players", "number", "total"), ("teams", "id", "score")):
        wanted = [(row[key], row["rank"], row[score]) for row in staffs[part]]
        if is_secret:
            wanted = [(one, None, None) for one, _, _ in sorted(wanted)]
        found = [(row[key], row["rank"], row[score]) for row in table[part]]
        expect(found, wanted, f"The {part} as a guest sees them")


def wall(night: Night, page: str) -> None:
    _word_list(night, page, "the wall")
    if night.is_secret():
        expect(re.findall(r'class="total"|class="rank">\d', page), [], "Secrets on the wall")
    if not night.finished or night.finale == AFTER_PODIUM:
        return
    shown, _ = night.shown_and_to_come()
    step = list(shown)[-1]
    expect(scene_on(page), "showdown" if step in SHOWDOWNS else "podium", "The wall's scene")
    if step in SHOWDOWNS:
        _named(page, shown[step], "The showdown")
        return
    kind = "team" if step.startswith("team") else "place"
    plinths = dict(re.findall(r'<li class="place-(\d)"(.*?)</li>', page, re.DOTALL))
    for rank in "123":
        _named(plinths.get(rank, ""), shown.get(f"{kind}-{rank}", []), f"Plinth {rank} at {step}")


def _named(html: str, wanted: list[Person | str], what: str) -> None:
    found = set(re.findall(r'<p data-key="([^"]+)">\s*<span class="bust"', html))
    keys = {one if isinstance(one, str) else str(one.number) for one in wanted}
    expect(found, keys & found if "data-pages" in html else keys, what)


def scene_on(page: str) -> str:
    return str(re.findall(r'data-scene="(.*?)"', page)[0])


def step_on(page: str) -> str:
    return str(re.findall(r'data-step="(.*?)"', page)[0])


def award_on(page: str) -> tuple[str, set[int]]:
    """Its title, and its winners' numbers."""
    (title,) = re.findall(r"<h1 data-fit>(.*?)</h1>", page)
    return unescape(title), set(map(int, re.findall(r"<small>no\.\s(\d+)</small>", page)))


def phone(night: Night, owner: Person) -> list[str]:
    """Gives the titles of the awards that it shows."""
    assert owner.phone
    page, entry = owner.phone.call("GET /me?live").text, owner.entry
    _word_list(night, page, "a phone")
    (shown, to_come), rank = night.shown_and_to_come(), night.ranks().get(entry)
    is_out = not (night.is_secret() or to_come)
    figures = [
        int(re.sub(r"<.*?>|\s", "", figure).replace("−", "-").rstrip("stndrh"))
        for figure in re.findall(r'<dd id="(?:total|rank)">([^–]*?)</dd>', page)
    ]
    wanted = []
    if is_out and rank and (night.rounds or figures):  # before any round it may have no card
        wanted = [total, rank] if (total := night.total(entry)) else [0]
    expect(figures, wanted, f"The total and rank on the phone of no. {entry.number}")
    places = [step[-1] for step in shown if step.startswith("place") and entry in shown[step]]
    told = re.findall(r"You took (\d)|You won!|You share the win!", page)
    if "<h2>Showdown!</h2>" not in page:
        expect([place or "1" for place in told], places, "The place on a phone")
    if not is_out:
        places = [f"{n}" for n in (1, 2, 3) if entry.team in shown.get(f"team-{n}", [])]
        expect(re.findall(r'id="team-rank">(\d+)', page), places, "The team's place on a phone")
    awards = list(map(unescape, re.findall(r'<p class="award"><b>(.*?)</b>', page)))
    if night.finale != AFTER_PODIUM:
        expect(awards, [], "Awards on a phone before the wall has any")
    return awards


def _word_list(night: Night, page: str, where: str) -> None:
    lists = re.findall(r"Spell one of these</h2>(.*?)</ul>", page, re.DOTALL)
    expect(
        re.findall(r"<li>(.*?)</li>", "".join(lists)), night.list_on_wall(), f"The list on {where}"
    )
