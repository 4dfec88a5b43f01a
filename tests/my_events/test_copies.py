"""The original counts until the host says otherwise."""

import json
import shutil
from pathlib import Path

import pytest

from facilitator.storage import files

ALERT = "This copy does not count"


@pytest.fixture
def night(playing):
    """Bo had 7 at the backup, and ended on 57. The season came after the backup."""
    playing.score(1, 2, "DOLPHIN")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/adjustments", player=2, points=50, reason="Tidied up")
    playing.do("POST /api/jam/scores", length=3, words=["cat", "dog"], greens=0)
    playing.do("PUT /api/season", name="Club", files=["party.angrygrams"])
    return playing


def total(host):
    return host.do("GET /api/season")["players"][0]["total"]


def jam_scores(host):
    return [game["score"] for game in host.do("GET /api/jam/scores")["games"]]


def open_backup(host):
    backup = {"file": "party.angrygrams", "backup": "after-round-01.angrygrams"}
    return host.do("POST /api/events/open", **backup)["file"]


def play_on(host):
    """More facts, and more scoring, than the original has."""
    host.do("POST /api/jam/scores", length=3, words=["cats", "dogs"], greens=0)
    for word in ("OX", "EEL", "CRAB"):
        host.do(f"DELETE /api/entries/{host.score(1, 1, word)['id']}")
    host.do("POST /api/finish")


def test_a_backup_counts_only_once_the_host_says_so(night, served, angrygrams):
    def by_command():
        printed = angrygrams("season", copy, "party.angrygrams", "--format", "json")
        return json.JSONDecoder().raw_decode(printed)[0]["players"][0]["total"]

    copy = open_backup(night)
    play_on(night)
    served.restart()
    assert (total(night), by_command(), jam_scores(night)) == (57, 57, [18])
    assert ALERT in night.call("GET /host").text
    night.do("POST /api/events/count")
    assert (total(night), by_command(), jam_scores(night)) == (7, 7, [20])
    assert ALERT not in night.call("GET /host").text
    night.do("POST /api/events/count", file="party.angrygrams")
    assert total(night) == 57


@pytest.mark.parametrize("way", ["uploaded", "copied by hand"])
def test_no_other_copy_takes_over_either(night, served, way):
    (backup,) = files.backups(served.event)
    if way == "uploaded":
        copy = night.call("POST /api/events/files", backup.read_bytes()).json["file"]
    else:
        copy = shutil.copy(backup, served.event.with_name("a.angrygrams")).name
    night.do("POST /api/events/open", file=copy)
    play_on(night)
    assert total(night) == 57


def test_the_copy_counts_while_the_original_is_binned_damaged_or_gone(night, served):
    def spares():
        return [row["file"] for row in night.do("GET /api/events")["events"] if row.get("spare")]

    copy = open_backup(night)
    night.do("POST /api/events/bin", file="party.angrygrams")
    assert spares() == []
    night.do("POST /api/events/restore", file="party.angrygrams")
    assert spares() == [copy]
    served.event.write_bytes(b"torn")
    assert spares() == [] and ALERT not in night.call("GET /host").text
    served.event.unlink()
    assert spares() == []


def test_a_backup_that_matches_its_event_still_opens_as_a_copy(night, served):
    night.do("POST /api/rounds")
    night.do("POST /api/rounds/2/close")
    backup = {"file": "party.angrygrams", "backup": "after-round-02.angrygrams"}
    night.do("POST /api/events/open", **backup)
    night.do("POST /api/adjustments", player=2, points=10, reason="To see")
    assert total(night) == 57


@pytest.mark.parametrize("copied", ["before", "after"])
def test_the_original_counts_once_a_new_event_has_renamed_it(night, served, copied):
    if copied == "before":
        shutil.copy(served.event, served.event.with_name("a.angrygrams"))
    original = Path(night.do("POST /api/events")["previous"])
    if copied == "after":
        shutil.copy(original, served.event.with_name("a.angrygrams"))
    night.do("POST /api/events/open", file=original.name)
    night.do("POST /api/adjustments", player=2, points=10, reason="A correction")
    assert total(night) == 67


def test_a_copy_does_not_bring_back_an_old_season(night):
    open_backup(night)
    night.do("POST /api/events", same_players=True)
    assert len(night.do("GET /api/season?name=Club")["events"]) == 2
    night.do("POST /api/events/bin", file="party.angrygrams")
    assert total(night) == 7
