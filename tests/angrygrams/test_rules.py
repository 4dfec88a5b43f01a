from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.angrygrams import letters
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.plan import planning
from facilitator.angrygrams.players import editing, joining
from facilitator.angrygrams.players.guest_list import take_in
from facilitator.angrygrams.rounds import steps as rounds
from facilitator.angrygrams.standings import rank_of, standings
from facilitator.angrygrams.themes import theme_list
from facilitator.angrygrams.words import by_entry
from facilitator.refusal import Refusal
from facilitator.text import A_TO_Z
from tests.support.evening import Evening, refusal, unmasked

small = st.integers(1, 4)
words = st.text("abcdeéZ", min_size=1, max_size=8)
steps = st.one_of(
    st.tuples(st.just("score"), small, small, words, st.booleans(), st.booleans()),
    st.tuples(st.just("score"), small, small, words, st.booleans(), st.just(False)),
    st.tuples(st.just("edit"), small, small, small, words, st.booleans()),
    st.tuples(st.sampled_from(["void", "merge", "next", "undo", "reopen", "wait"]), small, small),
)


@given(st.lists(steps, min_size=20, max_size=80))
def test_any_evening_keeps_the_rules(script):
    evening = Evening("Ann", "Bo", "Cy", "Di")
    game = evening.game
    evening.start()
    sheet, kept_as = {}, {n: n for n in range(1, 5)}  # a second opinion, kept by hand
    for step, a, b, *rest in script:
        if step == "score":
            taken = {(round, kept_as[player]) for round, player, _ in sheet.values()}
            if 2 <= len(rest[0]) <= 7 and a <= len(game.rounds) and (a, kept_as[b]) not in taken:
                fact = evening.score(a, b, *rest)
                sheet[fact.id] = (a, b, 0 if rest[2] else len(rest[0]) * (1 + rest[1]))
            else:
                refusal(evening.score, a, b, *rest)
            continue
        with suppress(Refusal):
            if step == "edit":
                changes = {"round_number": b, "player_number": rest[0], "parked": False}
                evening.do(by_entry.edit(game, a, None, word=rest[1], themed=rest[2], **changes))
                sheet[a] = (b, rest[0], len(rest[1]) * (1 + rest[2]))
            elif step == "void":
                del sheet[evening.do(by_entry.void(game, a, None)).id]
            elif step == "merge":
                fact = evening.do(editing.merge(game, a, b))
                kept_as = {n: fact.into if k == fact.duplicate else k for n, k in kept_as.items()}
            elif step == "next" and game.open_round:
                evening.do(rounds.close(game, len(game.rounds)))
            elif step == "next":
                evening.start()
            elif step == "wait":
                evening.now += 150 * a
            else:
                evening.do({"undo": rounds.undo_start, "reopen": rounds.reopen}[step](game, a))

    places = [(round, kept_as[player]) for round, player, _ in sheet.values()]
    assert len(places) == len(set(places)), "one word a round"
    rows = standings(game)
    for rank, total, player in rows:
        assert total == sum(p for _, n, p in sheet.values() if kept_as[n] == player.number)
        assert rank == rank_of(game, player) == 1 + sum(row.total > total for row in rows)
    assert evening.replayed() == game


@pytest.mark.parametrize(
    ("typed", "word"), [(" Café ", "CAFE"), ("nai\u0308ve", "NAIVE"), ("Œuf", "OEUF")]
)
def test_case_and_accents_are_folded(typed, word):
    assert letters.playable(typed, A_TO_Z, 7) == word


@pytest.mark.parametrize(
    "typed", ["", "A", "ELEPHANT", "R2D2", "ICE AGE", "IT'S", "кот", "A™", "ⅣX"]
)
def test_only_two_to_seven_letters_make_a_word(typed):
    assert refusal(letters.playable, typed, A_TO_Z, 7) in ("word_length", "not_letters")


def test_the_deck_grows_by_whole_sets_from_29_players():
    assert [
        letters.deck(letters.sets_for(n, letters.SET, 7), letters.SET).total()
        for n in (1, 28, 29, 43)
    ] == [
        196,
        196,
        294,
        392,
    ]


def test_ties_share_a_rank_and_the_win():
    evening = Evening("Ann", "Bo", "Cy", "Di")
    for last in ("ANCHORS", "ANCHORS", "ANCHORS"):
        evening.play("ANCHORS", "ANCHORS", "ANCHORS", last)
    evening.do(by_entry.edit(evening.game, 4, None, word="ANCHOR"))
    evening.do(by_entry.edit(evening.game, 8, None, word="ANCHOR"))
    assert [row[:2] for row in standings(evening.game)] == [(1, 42), (1, 42), (1, 42), (4, 38)]
    assert evening.finish()[:3] == ["drumroll", "place-1", "award-longest"]


def test_the_clock_pauses_stretches_and_runs_out():
    evening = Evening("Ann")
    game = evening.game
    evening.start()
    evening.do(rounds.set_clock(game, 100, 1, "pause", 0))
    evening.do(rounds.set_clock(game, 900, 1, "add", -30))
    assert game.rounds[0].seconds_left(5000) == 290
    evening.do(rounds.set_clock(game, 5000, 1, "resume", 0))
    assert (game.phase(5289), game.phase(5290)) == ("play", "queue")
    evening.do(rounds.set_clock(game, 6000, 1, "add", 30))
    assert game.rounds[0].seconds_left(6010) == 20


def test_a_countdown_costs_the_players_no_time():
    evening = Evening()
    evening.do(rounds.start(evening.game, 0, "Birds", 60, 3))
    assert [evening.game.rounds[0].seconds_left(now) for now in (0, 3, 4)] == [60, 60, 59]


def test_no_theme_repeats_and_an_undone_one_comes_back():
    evening = Evening()
    evening.start()
    evening.do(rounds.undo_start(evening.game, 1))
    for _ in range(12):
        evening.play()
    themes = [past.theme for past in evening.game.rounds]
    assert themes[0] == "Things you find in the sea" and len(set(themes)) == 12
    assert refusal(theme_list.rearrange, evening.game, "add", "SOMETHING HOT") == "theme_repeats"


def test_badges_keep_their_numbers():
    evening = Evening()
    evening.do(planning.change_plan(evening.game, reserved=10))
    joined = [evening.join("Ann"), evening.join("Bo", 7), evening.join("Cy", 7)]
    assert [fact.number for fact in joined] == [11, 7, 12]


def test_a_list_imported_twice_adds_nobody_twice_but_keeps_two_sams():
    evening = Evening("Zoe")
    for expected in (["Sam", "Sam"], []):
        listed = take_in(evening.game, ["Sam", "Zoë", "Sam"]).listed
        assert [evening.do(fact).name for fact in listed] == expected
        evening.do(editing.change(evening.game, 2, name="Sam B", hidden=None, withdrawn=None))
    assert [evening.join("sam", phone=phone).number for phone in ("a", "b", "a")] == [3, 4, 3]


def test_a_leavers_score_stands():
    evening = Evening("Ann", "Bo", "Never played")
    evening.play("crab", "eel")
    for number in (1, 3):
        evening.do(editing.change(evening.game, number, name=None, hidden=None, withdrawn=True))
    assert [(row.player.name, row.total) for row in standings(evening.game)] == [
        ("Ann", 4),
        ("Bo", 3),
    ]


def test_awards_come_from_the_log():
    evening = Evening("Ann", "Bo", "Cy", "Late")
    evening.play("garden", "EEL", "at")
    evening.play("it", "SUN", "SEAWEED", "tables")
    found = {
        award.title: (award.players[0].name, award.reason)
        for award in honours.awards(evening.game, unmasked)
    }
    assert found == {
        "Longest word": ("Cy", "7 letters in round 2"),
        "Most on theme": ("Bo", "2 words on theme"),
        "Fastest word": ("Ann", "10 seconds into round 1"),
        "Best comeback": ("Cy", "from 3rd to 1st"),
    }
    assert [e.word for e in honours.round_winners(evening.game, 1, unmasked)] == ["GARDEN", "EEL"]
    assert honours.biggest_climber(evening.game, 1) is None


def test_a_listed_guest_who_never_came_is_not_waited_for():
    evening = Evening("Ann")
    for fact in joining.list_guests(evening.game, ["No phone", "No show"]):
        evening.do(fact)
    evening.play("", "eel")
    waited_for = [[player.number for player in evening.game.yet_to_score(n)] for n in (1, 2)]
    assert waited_for == [[1, 3], [1, 2]]


def test_a_masked_word_wins_no_award_and_the_fastest_ignores_paused_time():
    evening = Evening("Ann", "Bo", "Cy")
    game = evening.game
    evening.play("bastard", "", "door")
    evening.start()
    evening.do(rounds.set_clock(game, evening.now, 2, "pause", 0))
    evening.now += 200
    evening.do(rounds.set_clock(game, evening.now, 2, "resume", 0))
    evening.now += 20
    evening.score(2, 2, "at")
    found = {
        a.title: (a.players[0].name, a.reason)
        for a in honours.awards(game, masked="BASTARD".__eq__)
    }
    assert found["Longest word"] == ("Cy", "4 letters in round 1")
    assert found["Fastest word"] == ("Bo", "20 seconds into round 2")
