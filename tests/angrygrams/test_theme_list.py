import random
from copy import deepcopy

import pytest

from facilitator.angrygrams.plan import planning
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.themes import theme_list
from facilitator.settings.declared import CLASSIC_THEMES
from tests.support.evening import Evening, refusal

LIBRARY = {"easy": ["Birds", "Fruit", "Pets"]}
SEA, EXPENSIVE = CLASSIC_THEMES[:2]


@pytest.fixture
def evening():
    evening = Evening("Ann")
    yield evening
    assert evening.replayed() == evening.game


def paste(evening, text):
    evening.do(theme_list.queue(evening.game, theme_list.read_list(text)))
    return evening.game.plan.themes


def move(evening, action, theme):
    evening.do(theme_list.rearrange(evening.game, action, theme))


def deal(evening):
    return evening.do(theme_list.deal(evening.game, "easy", LIBRARY, random.sample)).themes


def test_a_pasted_list_loses_its_marks_blanks_and_repeats():
    marked = "1. A\r\n2)B\n\n - C\n•D\n(5) E\n6\tF\n7 - G\n* a\n9.\n-\n\u200b"
    assert theme_list.read_list(marked) == list("ABCDEFG")
    unmarked = ["1", "1.5 litres", "3-letter words", "80s music", "-ing words", "10:30 at night"]
    assert theme_list.read_list("\n".join(unmarked)) == unmarked
    assert refusal(theme_list.read_list, "\n- \n") == "empty_theme"
    assert refusal(theme_list.read_list, "A\n" + "B" * 121) == "long_theme"


@pytest.mark.parametrize("pastes", [["1\n2\n3"], ["1", "2", "3"], ["1\n3", "2\n3"]])
def test_typed_themes_play_in_order_ahead_of_the_defaults(evening, pastes):
    for text in pastes:
        paste(evening, text)
    for _ in range(4):
        evening.play()
    assert [past.theme for past in evening.game.rounds] == ["1", "2", "3", SEA]


def test_typed_themes_go_ahead_of_dealt_ones_but_keep_the_hosts_order(evening):
    first, second, third = deal(evening)
    assert paste(evening, "A") == ["A", first, second, third]
    move(evening, "up", second)
    assert paste(evening, "B") == ["A", second, "B", first, third]
    move(evening, "down", "B")
    assert paste(evening, "C") == ["A", second, first, "B", "C", third]


def test_a_planned_theme_moves_up_and_a_played_one_is_left_out(evening):
    evening.play()
    themes = paste(evening, f"{SEA.upper()}\nsomething hot")
    assert themes[:2] == ["something hot", EXPENSIVE] and len(themes) == 8
    assert refusal(theme_list.queue, evening.game, [SEA]) == "theme_repeats"


def test_defaults_give_way_to_a_full_list(evening):
    typed = [f"Theme {number}" for number in range(50)]
    assert paste(evening, "\n".join(typed)) == typed
    assert refusal(theme_list.queue, evening.game, ["One more"]) == "too_many_themes"


def test_changes_are_undone_one_by_one_until_a_round_starts(evening):
    game, seen = evening.game, []
    paste(evening, "A\nB")
    for change in (
        lambda: move(evening, "remove", "A"),
        lambda: evening.do(theme_list.shuffle(game, random.sample)),
        lambda: deal(evening),
    ):
        seen.append(list(game.plan.themes))
        change()
    assert refusal(theme_list.undo, game, 3) == "nothing_to_undo"
    for earlier in reversed(seen):
        evening.do(theme_list.undo(game, None))
        assert game.plan.themes == earlier
    assert paste(evening, "C")[:3] == ["A", "B", "C"]
    evening.start()
    assert refusal(theme_list.undo, game, None) == "nothing_to_undo"


def test_recent_themes_are_a_last_resort(evening):
    game = evening.game
    evening.do(PlanChanged({"recent_themes": ["BIRDS", "Pets", *CLASSIC_THEMES]}))
    assert deal(evening) == ["Fruit"]
    evening.play()
    assert theme_list.next_theme(game, ["Birds", "Knots"]) == "Knots"
    assert theme_list.next_theme(game, ["Birds"]) == SEA
    assert sorted(deal(evening)) == ["Birds", "Pets"]


@pytest.mark.parametrize(
    ("themes", "named"), [(["A"], None), (["A", "B"], None), (["A", "B", "C"], "C"), (["A"], "Z")]
)
def test_undoing_an_added_round_restores_the_plan(evening, themes, named):
    game = evening.game
    evening.do(planning.change_plan(game, rounds=1, themes=themes))
    evening.play("cat")
    before = deepcopy(game.plan)
    evening.do(steps.call_draw(game))
    evening.do(steps.start(game, evening.now, named or theme_list.next_theme(game, []), None, 0))
    assert game.plan.rounds == 2
    evening.do(steps.undo_start(game, 2))
    assert game.plan == before


def test_undoing_an_added_round_keeps_a_longer_plan_made_since(evening):
    evening.do(planning.change_plan(evening.game, rounds=1))
    evening.play()
    evening.start()
    evening.do(planning.change_plan(evening.game, rounds=4))
    evening.do(steps.undo_start(evening.game, 2))
    assert evening.game.plan.rounds == 4
