"""Erased means erased, and a season's figures do not notice."""

import random
import re
from contextlib import closing
from dataclasses import fields
from itertools import count

import pytest

from facilitator.angrygrams.awards.facts import PointsAdjusted
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.players.facts import PlayerJoined
from facilitator.angrygrams.rounds.facts import RoundClosed, RoundStarted
from facilitator.angrygrams.words.facts import EntryWritten
from facilitator.event import erasure, read_event
from facilitator.event.replay import CHANGES
from facilitator.event.writer import Decision
from facilitator.fact import Fact
from facilitator.my_events import adding, bin, copies
from facilitator.my_events.amending import amend
from facilitator.my_events.serving import Serving
from facilitator.seasons import matching
from facilitator.seasons.season import season_of
from facilitator.storage import files
from scripts.served import HOST_KEY, Client
from tests.support import tour
from tests.support.club import club_night
from tests.support.event_files import alter
from tests.support.in_process import Device

TELLTALE = "Zebedee"
# Where the tour's text is part of the game, or chooses something, and so cannot be added to.
NOT_A_NAME = """code letters want give shape verdict
    action address allow backup card cards file files id letter move occasion pin result scheme
    sheets slide tag theme themes wild word words
"""


def holding(folder, text=TELLTALE):
    def holds(path):
        return text.lower().encode() in path.name.lower().encode() + path.read_bytes().lower()

    return [path.name for path in folder.rglob("*") if path.is_file() and holds(path)]


def notice(host, tab):
    page = host.call(f"GET /host?tab={tab}").text
    return page.partition('data-key="names-left"')[2].partition("</section>")[0]


def test_every_text_field_is_said_to_stay_or_to_go():
    shapes = [CHANGES.get(name, kind) for name, kind in Fact.kinds.items()]
    unlisted = [
        f"{shape.__name__}.{field}"
        for shape in shapes
        for field in erasure.to_erase(shape)
        if field not in erasure.ERASED.get(shape.__name__, ())
    ]
    assert unlisted == [], "List these in event/erasure.py"
    known = {shape.__name__: {field.name for field in fields(shape)} for shape in shapes}
    assert all(set(listed.split()) <= known[name] for name, listed in erasure.KEPT.items())


def test_text_sent_through_every_route_is_in_no_byte_of_the_folder(served):
    rules = served.app.url_map
    routes, reached, keys, folder = rules.bind(""), set(), count(), served.event.parent
    writing = {
        (m, r.rule) for r in rules.iter_rules() for m in r.methods - {"GET", "HEAD", "OPTIONS"}
    }

    def marked(value):
        if isinstance(value, list):
            return [marked(item) for item in value]
        return re.sub(r"(?m)(?<=.)$", f" {TELLTALE}", value) if isinstance(value, str) else value

    class Telltale(Device):
        def call(self, request, body=None, headers=None, **sent):
            method, path = request.split()
            reached.add((method, routes.match(path.partition("?")[0], method, True)[0].rule))
            if request == "POST /api/quit":
                return erase_everything()
            if path != "/api/season":  # whose name stays
                sent |= {n: marked(v) for n, v in sent.items() if n not in NOT_A_NAME.split()}
            key = {"Idempotency-Key": f"{TELLTALE} {next(keys)}"}
            reply = super().call(request, marked(body), key, **sent)
            if request == "POST /api/erase":
                assert holding(folder) == []
            return reply._replace(status=200) if path == "/api/port" else reply

    def erase_everything():
        host = Telltale(served, HOST_KEY)
        host.do("PATCH /api/plan", title="Party for")
        host.do("PATCH /api/players/1", name="Renamed", team="Team of")
        host.do("POST /api/guests/names", names=["Listed"], teams=["Crew of"])
        host.do("POST /api/jam/scores", length=3, words=["cat", "dog"], greens=0, names=["A", "B"])
        host.do("POST /api/events", same_players=True)
        for method, rule in writing:  # a refusal is stored under its path
            if "<" in rule:
                host.call(f"{method} {re.sub('<.*?>', TELLTALE, re.sub('<int:.*?>', '99', rule))}")
        events = host.do("GET /api/events")["events"]
        assert len(holding(folder)) >= len(events) > 2
        for event in events:
            said = Client.call(host, "POST /api/erase", file=event["file"]).json
        assert said["still_named"] == holding(folder) == []
        return served.host.call("GET /api/state")

    pin = read_event(served.event).setup.pin
    tour.take(Telltale(served, HOST_KEY), lambda: Telltale(served, None), pin)
    assert writing - reached == set(), "Make tests/support/tour.py call these"


def test_the_kit_teams_and_extras_lose_their_names_and_repeats_still_act_once(served, playing):
    def send(request, **fields):
        return playing.call(request, None, {"Idempotency-Key": TELLTALE}, **fields)

    host, folder = playing, served.event.parent
    send("POST /api/players", name=f"{TELLTALE} Q 🎉")
    assert TELLTALE in send("POST /api/print", sheets=["badges"]).text
    for number in (1, 2):
        host.do(f"PATCH /api/players/{number}", team=f"{TELLTALE} {number}")
    send("POST /api/adjustments", team=f"{TELLTALE} 2", points=5, reason=f"Helped {TELLTALE}")
    host.score(1, 1, "CRAB")
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/rehearsal")
    host.do("PATCH /api/show", announcement=f"Happy birthday, {TELLTALE}")
    assert send("POST /api/erase").json["still_named"] == holding(folder) == []
    assert host.call("GET /print/badges.pdf").status == 404
    assert TELLTALE not in (wall := host.call("GET /wall").text) and "Rehearsal" in wall
    served.restart()
    assert send("POST /api/players", name=TELLTALE).json == {"number": 4, "name": ""}
    assert send("POST /api/adjustments", team="Team 2", points=5, reason="Again").status == 201
    standings = host.do("GET /api/standings")
    assert [(t["name"], t["score"]) for t in standings["teams"]] == [("Team 2", 5), ("Team 1", 4)]
    assert (
        len(standings["players"]) == 4 and standings["players"][0]["entries"][0]["word"] == "CRAB"
    )


def test_the_console_goes_on_saying_which_files_hold_names(served, playing, tmp_path):
    def listed(tab):
        return sorted(re.findall("<code>(.*?)</code>", notice(playing, tab)))

    for name in ("binned", "kept", "gone"):
        club_night(tmp_path / f"{name}.angrygrams", {TELLTALE: "EEL"})
    playing.do("POST /api/events/bin", file="binned.angrygrams")
    (lone := tmp_path / "gone.angrygrams.backups").mkdir()
    (tmp_path / "gone.angrygrams").rename(lone / "after-round-01.angrygrams")
    assert notice(playing, "events") == ""
    playing.do("POST /api/erase")
    served.restart()
    left = [f"{bin.FOLDER}/binned.angrygrams", lone.name, "kept.angrygrams"]
    assert listed("events") == listed("event") == left
    playing.do("POST /api/erase", file="kept.angrygrams")
    assert listed("events") == left[:2]
    # As 1.1 left a file that it had erased.
    answer = '{"warnings": ["No font can print Zebedee"]}'
    alter(tmp_path / "kept.angrygrams", "INSERT INTO answers VALUES ('k', 201, ?)", answer)
    assert listed("events") == left
    playing.do("POST /api/erase", file="kept.angrygrams")
    playing.call("POST /api/events/open", None, {"Idempotency-Key": "k"}, file="kept.angrygrams")
    assert listed("event") == left[:2]
    lone.rename(files.backup_folder(tmp_path / "kept.angrygrams"))
    assert listed("event") == [left[0], "kept.angrygrams"]


def test_a_copy_is_not_named_after_its_title(host, tmp_path_factory):
    club_night(path := tmp_path_factory.mktemp("away") / TELLTALE, {"Ann": "EEL"})
    added = host.call("POST /api/events/files", path.read_bytes()).json
    assert (added["title"], added["file"]) == (TELLTALE, f"{added['date']}-copy.angrygrams")


@pytest.fixture
def serving(tmp_path):
    with closing(Serving(tmp_path / "party.angrygrams")) as opened:
        yield opened


def table(serving):
    serving.folder.refresh()
    return season_of("", [event for event in serving.folder.summaries() if event.season])


def figures(serving):
    rows = table(serving).rows
    return {
        frozenset(v.place for v in r.person.counted): (r.rank, r.total, r.events, r.wins)
        for r in rows
    }


def totals(serving):
    return [row.total for row in table(serving).rows]


def put_in_season(serving, paths):
    amend(serving.folder, {path.name: [PlanChanged({"season": "Club"})] for path in paths})


@pytest.mark.parametrize("seed", range(3))
def test_erasing_any_nights_in_any_order_changes_no_figure(serving, tmp_path, seed):
    chance, nights = random.Random(seed), [tmp_path / f"{n}.angrygrams" for n in range(5)]
    for path in nights:
        crowd = chance.sample(["Sam", "sam", "SAM", "Ann", "Bo", "Cy", "Di"], chance.randint(2, 6))
        club_night(path, {name: "A" * chance.randint(2, 7) for name in crowd})
    put_in_season(serving, nights)
    for path in chance.sample(nights, len(nights)):
        season = table(serving)
        place = chance.choice(chance.choice(season.rows).person.counted).place
        if chance.random() < 0.3:
            names = {saved.summary.id: saved.name for saved in serving.folder.files()}
            changes = matching.set_apart(season, place, path.stem)
            amend(serving.folder, {names[event]: made for event, made in changes.items()})
            assert frozenset([place]) in figures(serving)
        before = figures(serving)
        serving.erase_names(path)
        assert figures(serving) == before
    assert all(row.name.startswith("Player ") for row in table(serving).rows)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1,)])
def test_nights_that_join_the_season_after_erasing_add_up(serving, tmp_path, order):
    nights = [tmp_path / f"{n}.angrygrams" for n in range(3)]
    club_night(nights[0], {"Ann": "DOLPHIN", "Bo": "OX"})
    club_night(nights[1], {"Bo": "EEL", "ann": "WHALE"})
    club_night(nights[2], {"Cy": "OX", "Bo": "EEL", "Ann": "OYSTER"})
    serving.real.write(lambda: Decision([PlayerJoined(1, "Ann", None)]), "host")
    for night in order:
        serving.erase_names(nights[night])
    word = EntryWritten(1, 1, 1, "CRAB", True, False)
    serving.real.write(lambda: Decision([RoundStarted("Sea", 0, 0), word]), "host")
    put_in_season(serving, [*nights, serving.real.path])
    assert totals(serving) == [26, 8, 2]


def test_a_backup_of_an_erased_night_knows_its_people_too(serving, tmp_path):
    club_night(old := tmp_path / "old.angrygrams", {"Bo": "OX", "Ann": "DOLPHIN"})
    put_in_season(serving, [old, serving.real.path])
    joined, word = (
        PlayerJoined(1, "Ann", None),
        EntryWritten(1, 1, 1, "OX", True, False),
    )
    played = [joined, RoundStarted("Sea", 0, 0), word, RoundClosed()]
    serving.real.write(lambda: Decision(played), "host")
    serving.real.write(lambda: Decision([PointsAdjusted(1, 1, None, 5, "Kind")]), "host")
    serving.erase_names(serving.real.path)
    name = adding.add_backup(
        serving.folder, serving.bin, serving.real.path, "after-round-01.angrygrams"
    )
    serving.open_event(tmp_path / name)
    assert totals(serving) == [16, 2]
    copies.make_count(serving.folder.find(name), serving.folder, serving.bin)
    assert totals(serving) == [11, 2]
