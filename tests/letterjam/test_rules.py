import copy
import random
from collections import Counter
from contextlib import suppress

import pytest

from facilitator.letterjam import deck, play, seating
from facilitator.letterjam.results import Result
from facilitator.letterjam.seat_view import progress, seat_view
from facilitator.letterjam.state import Jam
from facilitator.letterjam.table import WILD
from facilitator.referee import dictionary
from facilitator.refusal import Refusal
from facilitator.text import A_TO_Z

SIZES = [(players, length) for players in range(2, 7) for length in range(3, 8)]


def anything(word):
    return True


class Sitting:
    def __init__(self, players, length, seed=0):
        self.jam, self.chance = Jam(), random.Random(f"{players} {length} {seed}")
        self.words = [word.upper() for word in dictionary.common_words(length)]
        opened = seating.open_table(self.jam, length, self.chance)
        self.do(opened)
        self.table = table = self.jam.table(opened.table)
        for seat in range(players):
            self.do(seating.sit(table, f"Sample {seat}", f"phone {seat}", None))
        self.do(seating.deal(table, self.words, self.chance))
        assert {len(seat.hand) for seat in table.seats} == {64 // players}
        for place, seat in enumerate(table.seats):
            if seed == 2 and players > 3 and place == 1:
                self.drop(place)
                continue
            word = next(word for word in self.words if dictionary.can_spell(word, seat.hand))
            self.do(seating.pass_word(table, place, word, anything, self.chance))

    def do(self, made):
        for fact in made if isinstance(made, list) else [made]:
            self.jam.apply(fact)
        for table in self.jam.tables.values():
            for fact in list(play.lapsed(table)):
                self.jam.apply(fact)

    def drop(self, place):
        self.do(seating.leave(self.table, place, self.words, self.chance))

    def clue(self, place, *cards, wild="E"):
        self.do(play.propose(self.table, place, list(cards), wild, anything, A_TO_Z))
        self.do(play.give_clue(self.table, place, len(self.table.clues)))

    def random_move(self):
        """Often illegal, in which case it must change nothing."""
        table, chance = self.table, self.chance
        place = chance.choice(table.places)
        if len(table.places) > 2 and chance.random() < 0.02:
            return self.drop(place)
        card = chance.choice(table.seats[place].standing) or "0.0"
        letter = chance.choice([table.letters[card], "E"])
        draw = chance.random() < 0.8
        moves = [
            lambda: self.clue(
                place, *chance.choices([*table.letters, WILD], k=chance.randint(2, 3))
            ),
            lambda: self.clue(place, *table.bonus[:1], f"{(place + 1) % len(table.seats)}.0", WILD),
            lambda: self.do(play.lay_down(table, place, card, letter, draw)),
            lambda: self.do(play.guess_drawn(table, place, card, letter, draw)),
            lambda: self.do(play.draw_into(table, place, chance.randrange(table.length))),
            lambda: self.do(play.end_round(table, table.round)),
            lambda: self.do(play.vote_stop(table, place, chance.random() < 0.2)),
        ]
        with suppress(Refusal):
            chance.choice(moves)()
        return None

    def lay_out_the_passed_words(self):
        for place in self.table.places:
            seat = self.table.seats[place]
            left, cards = list(seat.own), []
            for letter in self.table.seats[place - 1].secret:
                cards.append(next(card for card in left if self.table.letters[card] == letter))
                left.remove(cards[-1])
            self.do(play.lay_final(self.table, place, cards, "", A_TO_Z))


def refusal(command, *args):
    with pytest.raises(Refusal) as caught:
        command(*args)
    return caught.value.code


@pytest.mark.parametrize(("players", "length"), SIZES)
def test_whole_games_conserve_cards_and_tokens_and_keep_secrets(players, length):
    for seed in range(3):
        sitting = Sitting(players, length, seed)
        table = sitting.table
        for turn in range(100_000):
            if table.stage != "clues":
                break
            if turn > 400:  # every card may have been laid down, leaving nothing to clue
                sitting.do(play.vote_stop(table, table.places[turn % len(table.places)], True))
            else:
                sitting.random_move()
            drawn = [c for seat in table.seats for c in seat.standing if c and c not in seat.own]
            cards = (
                [c for seat in table.seats for c in seat.own] + drawn + table.bonus + table.discards
            )
            assert Counter(table.pile + table.spell(cards, "")) == Counter(deck.DECK)
            rounds_begun = len({clue.round for clue in table.clues})
            spent = (rounds_begun, len(table.clues) - rounds_begun)
            assert (table.red + spent[0], table.green + spent[1]) == deck.TOKENS[players]
            assert table.red >= 0 and table.green >= 0
            if turn % 25 == 0:
                assert_blind_to_hidden_letters(table, turn % players)
        sitting.lay_out_the_passed_words()
        assert_blind_to_hidden_letters(table, 0)
        sitting.do(play.reveal(table, sitting.words.__contains__))
        assert sitting.jam.history[0].score == len(table.places) * 3 * length + table.green
        assert all(
            table.spell(seat.own, "") != table.seats[n - 1].secret
            for n, seat in enumerate(table.seats)
        )


def assert_blind_to_hidden_letters(table, place):
    changed = copy.deepcopy(table)
    me = changed.seats[place]
    changed.letters |= {card: "Z" for card in (*me.own, *me.standing) if card}
    changed.pile = "Z" * len(changed.pile)
    for other in changed.seats:
        if other is not me:
            other.hand, other.secret, other.notes = "Z", "Z", {}
    for number, clue in enumerate(changed.clues):
        if clue.giver != place:
            word = changed.spell(clue.cards, "Z")
            changed.clues[number] = type(clue)(clue.giver, clue.cards, word, clue.round)
    assert seat_view(changed, place) == seat_view(table, place)
    assert progress(changed) == progress(table)


def test_a_shuffle_is_never_in_the_words_order():
    chance = random.Random(1)
    assert "FEET" not in {deck.out_of_order("FEET", chance) for _ in range(200)}
    assert deck.out_of_order("EEE", chance) == "EEE"


def test_the_worked_example_scores_65_and_a_loss_has_no_score():
    words = ["HOUSE", "TRAIN", "GARDEN", "PAINTER"]
    assert Result(5, words, [True] * 4, greens=2).score == 65
    assert Result(5, words, [True, True, False, True], greens=2).score is None


def test_the_first_clue_of_a_round_costs_red_and_the_last_green_ends_it():
    sitting = Sitting(4, 5)
    table = sitting.table
    assert refusal(play.end_round, table, 1) == "no_clue_yet"
    for _ in range(8):
        assert table.round == 1
        sitting.clue(0, "1.0", "2.0")
    assert (table.red, table.green, table.round) == (3, 0, 2)
    for _ in range(3):
        sitting.clue(0, "1.0", "2.0")
    assert (table.red, table.stage) == (0, "final")


def test_a_clue_may_repeat_a_card_but_not_use_ones_own():
    sitting = Sitting(3, 5)
    table = sitting.table
    assert refusal(play.propose, table, 0, ["0.1", "1.1"], "", anything, A_TO_Z) == "own_card"
    assert refusal(play.propose, table, 0, [WILD, WILD], "A", anything, A_TO_Z) == "helps_nobody"
    assert (
        refusal(play.propose, table, 0, ["1.0", "1.1"], "", lambda word: False, A_TO_Z)
        == "unknown_word"
    )
    sitting.do(play.propose(table, 0, ["1.0", WILD, "1.0", "2.3", WILD] * 2, "q", anything, A_TO_Z))
    said = seat_view(table, 1).seats[0].announcement
    assert (said.length, said.helped, said.wild, said.bonus) == (10, 2, True, 0)
    assert table.seats[0].proposal.word.count("Q") == 4


def test_a_right_guess_makes_a_bonus_letter_which_one_clue_spends():
    sitting = Sitting(2, 3)
    table = sitting.table
    sitting.do(play.propose(table, 1, ["0.0", "0.1"], "", anything, A_TO_Z))
    sitting.do(play.lay_down(table, 0, "0.0", "A", True))
    assert refusal(play.give_clue, table, 1, 0) == "no_clue"
    sitting.do(play.guess_drawn(table, 0, "d0", table.letters["d0"], True))
    sitting.do(play.guess_drawn(table, 0, "d1", "Z", False))
    assert (table.bonus, table.discards) == (["d0"], ["d1"])
    sitting.clue(0, "d0", "1.0", "d0")
    assert table.bonus == []


def test_the_wild_goes_to_one_final_word_which_may_not_be_short():
    sitting = Sitting(2, 3)
    table = sitting.table
    for place in (0, 1):
        sitting.do(play.vote_stop(table, place, True))
    sitting.do(play.lay_final(table, 0, ["0.0", "0.1", "0.2", WILD], "S", A_TO_Z))
    assert refusal(play.lay_final, table, 1, ["1.0", "1.1", WILD], "S", A_TO_Z) == "card_claimed"
    assert refusal(play.lay_final, table, 1, ["1.0", "1.1"], "", A_TO_Z) == "word_too_short"
    assert refusal(play.lay_final, table, 1, ["1.0", "1.1", "1.1"], "", A_TO_Z) == "card_twice"
    assert refusal(play.reveal, table, anything) == "not_ready"
    sitting.do(play.lay_final(table, 1, ["1.0", "1.1", "1.2"], "", A_TO_Z))
    sitting.do(play.reveal(table, lambda word: len(word) == 3))
    assert table.result.score is None
    sitting.do(play.overrule(table, 0, True))
    assert sitting.jam.history[0].score == 2 * 9 + 1 + 5
