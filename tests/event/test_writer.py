from contextlib import closing, suppress

import pytest

from facilitator.angrygrams.players.facts import PlayerJoined
from facilitator.angrygrams.state import GameFact
from facilitator.angrygrams.words.facts import EntryVoided
from facilitator.event import Event, read_event
from facilitator.event.setup import Setup, SetupFact
from facilitator.event.writer import Decision
from facilitator.fact import Fact, Stamp, UnhandledFact
from facilitator.letterjam import facts as jam
from facilitator.my_events.serving import Serving
from facilitator.storage import reading

STAMP = Stamp(0, "host")
KINDS = [kind for kind in Fact.kinds.values() if not kind.__subclasses__()]


@pytest.fixture
def new_kind(monkeypatch):
    """Defines a kind of fact for this test only."""
    monkeypatch.setattr(Fact, "kinds", dict(Fact.kinds))
    return lambda family, **fields: type("Novelty", (family,), {"__annotations__": fields})


@pytest.fixture
def writer(tmp_path):
    with closing(Serving(tmp_path / "e.angrygrams")) as serving:
        yield serving.real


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
    "family", [Fact, GameFact, SetupFact, jam.JamFact, jam.TableFact, jam.SeatFact]
)
def test_a_fact_that_nothing_applies_is_an_error(new_kind, family):
    assert not is_handled(new_kind(family))


def test_a_fact_that_cannot_be_applied_is_neither_stored_nor_confirmed(writer, new_kind):
    ann = PlayerJoined(1, "Ann", None)
    for bad in (new_kind(SetupFact)(), EntryVoided(999)):
        for _repeat in range(2):
            with pytest.raises(LookupError):
                writer.write(lambda bad=bad: Decision([ann, bad]), "host", "key")
        assert writer.event.game.players == {}
    writer.write(lambda: Decision([ann]), "host", "key")
    writer.close()
    assert writer.event == read_event(writer.path) and writer.event.version == 3


def test_erasing_keeps_no_text_that_is_not_known_to_be_harmless(writer, new_kind, monkeypatch):
    team = new_kind(SetupFact, number=int, captain=str, crew=list[str])
    apply = Setup.apply
    monkeypatch.setattr(Setup, "apply", lambda *given: type(given[1]) is team or apply(*given))
    said = {"number": 7, "code": "BCDF", "who": "Ann", "all": [7, "Ann"], "by": {"Ann": 1}}
    decision = Decision([team(7, "Ann", ["Ann"])], said, 201, ("code",))
    writer.write(lambda: decision, "host", "staff POST /api/novelty for Ann")
    writer.erase_names()
    again = writer.write(pytest.fail, "host", "staff POST /api/novelty for Ann")
    assert again.body == {"number": 7, "code": "BCDF", "who": "", "all": [7], "by": {}}
    writer.close()
    assert reading.read(writer.path).records[-2].data == {"number": 7, "captain": "", "crew": []}
    assert b"Ann" not in writer.path.read_bytes()


def test_a_fact_that_would_be_refused_as_damaged_is_never_stored(writer):
    with pytest.raises(ValueError):
        writer.write(lambda: Decision([PlayerJoined(1, 7, None)]), "host")
    assert writer.event.version == 2
