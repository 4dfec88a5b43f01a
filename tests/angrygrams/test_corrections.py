import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards import finale
from facilitator.angrygrams.players import editing
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.rounds.facts import FinaleStepped
from facilitator.angrygrams.words import scoring
from facilitator.angrygrams.words.scoring import Change, Word, change_sheet, word_of
from facilitator.refusal import Refusal
from tests.support.evening import Evening, refusal

CRAB, SQUID = Word("CRAB", False, False), Word("SQUID", True, False)
places = st.tuples(st.integers(1, 2), st.integers(1, 3))
words = st.none() | st.builds(Word, st.sampled_from(["AT", "CRAB"]), st.booleans(), st.booleans())


def two_rounds():
    evening = Evening("Ann", "Bo", "Cy")
    evening.play()
    evening.start()
    return evening


def sheet(game):
    return {(e.round, e.player): word_of(e) for e in game.entries.values()}


def change(evening, *changes, restoring=False):
    facts = change_sheet(evening.game, list(changes), restoring=restoring)
    promised = {n: scoring.total_once(evening.game, n, facts) for n in evening.game.players}
    for fact in facts:
        evening.do(fact)
    assert promised == {number: p.total for number, p in evening.game.players.items()}


@given(st.lists(st.dictionaries(places, words, min_size=1), min_size=1, max_size=8))
def test_any_change_lands_whole_and_its_inverse_restores_the_sheet(script):
    evening = two_rounds()
    game, history = evening.game, []
    for wanted in script:
        before = sheet(game)
        changes = [Change(*place, before.get(place), now) for place, now in wanted.items()]
        change(evening, *changes)
        history.append((before, changes))
        assert sheet(game) == {place: word for place, word in (before | wanted).items() if word}
        for player in game.players.values():
            own = [word for (_, number), word in sheet(game).items() if number == player.number]
            assert player.total == sum(len(w) * (1 + t) for w, t, parked in own if not parked)
    for before, changes in reversed(history):
        change(evening, *(Change(c.round, c.player, c.now, c.was) for c in changes), restoring=True)
        assert sheet(game) == before
    assert evening.replayed() == game


def test_one_stale_place_refuses_the_whole_and_says_what_is_there():
    evening = two_rounds()
    change(evening, Change(1, 1, None, CRAB), Change(1, 3, None, SQUID))
    with pytest.raises(Refusal) as caught:
        change(evening, Change(1, 1, CRAB, None), Change(1, 3, None, CRAB))
    assert caught.value.code == "second_word"
    assert caught.value.details["found"] == [CRAB._asdict(), SQUID._asdict()]
    assert refusal(change, evening, Change(1, 2, CRAB, None)) == "entry_changed"
    assert refusal(change, evening, *[Change(1, 2, None, CRAB)] * 2) == "same_place"


def test_a_removed_players_word_does_not_go_to_the_next_holder_of_the_number():
    evening = two_rounds()
    change(evening, Change(1, 3, None, CRAB))
    assert refusal(editing.remove, evening.game, 3) == "has_words"
    change(evening, Change(1, 3, CRAB, None))
    evening.do(editing.remove(evening.game, 3))
    assert evening.join("Di").number == 3
    assert refusal(change, evening, Change(2, 3, None, CRAB, name="Cy")) == "player_changed"
    assert evening.game.label(evening.game.corrections[0].before.player) == "a removed player"


@pytest.mark.parametrize("step", [FinaleStepped(1, "place-2"), FinaleStepped(1)])
def test_a_late_tie_reveals_nothing(step):
    evening = Evening("Ann", "Bo")
    evening.play("whale", "crab")
    evening.do(steps.finish(evening.game))
    evening.do(step)
    change(evening, Change(1, 2, CRAB, Word("CRABS", False, False)))
    assert [one.name for one in evening.finale().reached] == ["drumroll"]
    assert refusal(finale.reveal, evening.game, evening.finale(), "place-2") == "no_such_step"


def test_the_table_that_tablets_get_is_the_rule():
    table = tally.points_table(range(2, 8))
    assert table["byLength"][5] == {"plain": 5, "themed": 10} and 8 not in table["byLength"]
