from contextlib import closing, suppress

import pytest

from facilitator.angrygrams.facts import EntryVoided, GameFact, PlayerJoined
from facilitator.event import Event, read_event
from facilitator.fact import Fact, Stamp, UnhandledFact
from facilitator.house import House, HouseFact
from facilitator.ledger import Decision
from facilitator.letterjam import facts as jam
from facilitator.storage import reading
from facilitator.storage.log import Answer, Log
from facilitator.venue import Venue

STAMP = Stamp(0, "host")
KINDS = [kind for kind in Fact.kinds.values() if not kind.__subclasses__()]


@pytest.fixture
def new_kind(monkeypatch):
    """Defines a kind of fact for this test only."""
    monkeypatch.setattr(Fact, "kinds", dict(Fact.kinds))
    return lambda family, **fields: type("Novelty", (family,), {"__annotations__": fields})


@pytest.fixture
def ledger(tmp_path):
    with closing(Venue(tmp_path / "e.angrygrams")) as venue:
        yield venue.real


def is_handled(kind):
    """The fact is hollow, so whatever handles it may trip; only being passed over counts."""
    event, hollow = Event(), object.__new__(kind)
    event.apply(jam.TableOpened("ABCD", 5), STAMP)
    event.apply(jam.SeatTaken("ABCD", 0, "Ann", "phone", None), STAMP)
    vars(hollow).update(table="ABCD", seat=0)
    with suppress(AttributeError, AssertionError, IndexError, KeyError):
        try:
            event.apply(hollow, STAMP)
        except UnhandledFact:
            return False
    return True


def test_every_kind_of_fact_is_handled():
    assert KINDS and [kind for kind in KINDS if not is_handled(kind)] == []


@pytest.mark.parametrize(
    "family", [Fact, GameFact, HouseFact, jam.JamFact, jam.TableFact, jam.SeatFact]
)
def test_a_fact_that_nothing_applies_is_an_error(new_kind, family):
    assert not is_handled(new_kind(family))


def test_a_fact_that_cannot_be_applied_is_neither_stored_nor_confirmed(ledger, new_kind):
    ann = PlayerJoined(1, "Ann", None)
    for bad in (new_kind(HouseFact)(), EntryVoided(999)):
        for _repeat in range(2):
            with pytest.raises(LookupError):
                ledger.write(lambda bad=bad: Decision([ann, bad]), "host", "key")
        assert ledger.event.game.players == {}
    ledger.write(lambda: Decision([ann]), "host", "key")
    ledger.close()
    assert ledger.event == read_event(ledger.path) and ledger.event.version == 3


def test_erasing_takes_only_the_names_of_people(ledger, new_kind, monkeypatch):
    team = new_kind(HouseFact, number=int, name=str, captain=str)
    team.personal = ("captain",)
    monkeypatch.setattr(House, "apply", lambda house, fact: None)
    answers = {
        "staff POST /api/players k": ("Ann", "Player 7"),
        "staff POST /api/teams k": ("Crabs", "Crabs"),
        "staff POST /api/teams POST /api/players k": ("Crabs", "Crabs"),
    }
    for key, (name, _) in answers.items():
        decision = Decision([team(7, "Crabs", "Ann")], {"number": 7, "name": name})
        ledger.write(lambda decision=decision: decision, "host", key)
    ledger.erase_names()
    for key, (_, name) in answers.items():
        assert ledger.write(pytest.fail, "host", key).body == {"number": 7, "name": name}
    ledger.close()
    last = reading.read(ledger.path).records[-1]
    assert last.data == {"number": 7, "name": "Crabs", "captain": "Player 7"}


def test_redact_applies_one_rule_to_facts_and_answers(ledger):
    ledger.write(lambda: Decision([PlayerJoined(1, "Ann", None)], {"name": "Ann"}), "host", "k")
    ledger.close()
    with closing(Log(ledger.path)) as log:
        log.redact(lambda values: values | {"name": "X"} if "name" in values else values)
        assert log.answer_for("k") == Answer(200, {"name": "X"})
    assert read_event(ledger.path).game.players[1].name == "X"
