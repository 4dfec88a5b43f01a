from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.angrygrams.plan import planning
from facilitator.angrygrams.players import editing, joining, names, phones
from facilitator.angrygrams.players.guest_list import take_in
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.words import by_entry
from facilitator.refusal import Refusal
from tests.support.evening import Evening, refusal

SPELLINGS = {
    "Sam Jones": ["Sam Jones", "sam  jones"],
    "Anne-Marie O’Brien": ["Anne-Marie O’Brien", "anne marie o'brien", "ANNE–MARIE OBRIEN"],
    "Zoë Kjær": ["Zoë Kjær", "Zoe Kjaer"],
}


def door(*listed, reserved=0):
    evening = Evening()
    evening.do(planning.change_plan(evening.game, reserved=reserved))
    for fact in joining.list_guests(evening.game, list(listed)):
        evening.do(fact)
    evening.start()
    return evening


def join(evening, name, number=None, phone=None, **answer):
    return evening.join(name, number, phone, by_staff=not phone, **answer).number


def candidates(evening, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        join(evening, *arguments, ask=True, **options)
    return [candidate["number"] for candidate in caught.value.details["candidates"]]


@dataclass
class Person:
    name: str
    badge: int | None = None
    told: int | None = None  # the number that they answer to
    cookie: int = 0


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.sampled_from(list(SPELLINGS)), st.booleans()), min_size=2, max_size=6),
    st.booleans(),
    st.lists(
        st.tuples(
            st.integers(0, 5),
            st.sampled_from(["name", "badge", "scorer", "lose cookie", "score", "import", "round"]),
            st.integers(0, 2),
        ),
        min_size=10,
        max_size=50,
    ),
)
def test_any_arrivals_leave_one_entry_a_person_with_their_own_words(crowd, named_badges, script):
    """Everyone answers truthfully. Blank badges are printed before the list is imported."""
    people = [Person(name) for name, _ in crowd]
    listed = [person for person, (_, on_list) in zip(people, crowd, strict=True) if on_list]
    evening = door(*(person.name for person in listed), reserved=6)
    game, blanks, words = evening.game, iter(range(1, 7)), {}
    if named_badges:
        # An unlisted namesake who came first could not be told from the guest, by anyone.
        people = listed + [p for p in people if p.name not in {one.name for one in listed}]
        for number, person in enumerate(listed, 7):
            person.badge = number

    def arrive(person, spelling, badge, phone):
        name = SPELLINGS[person.name][spelling % len(SPELLINGS[person.name])]
        try:
            person.told = join(evening, name, badge, phone, ask=True)
        except Refusal as question:
            offered = [candidate["number"] for candidate in question.details["candidates"]]
            own = game.find_player(person.told or person.badge)
            answer = {"same_as": own.number} if own and own.number in offered else {"another": True}
            person.told = join(evening, name, badge, phone, ask=True, **answer)

    ending = [(place, "name", 0) for place in range(len(people))]
    for place, step, spelling in script + ending:
        person = people[place := place % len(people)]
        if step == "lose cookie":
            person.cookie += 1
        elif step == "import":
            assert take_in(game, [one.name for one in listed]).listed == []
        elif step == "round" and len(game.rounds) < 5:
            evening.do(steps.close(game, len(game.rounds)))
            evening.start()
        elif step == "score" and (person.told or person.badge):
            person.told = person.told or person.badge
            if len(game.rounds) not in game.player(person.told).entries:
                words[evening.score(len(game.rounds), person.told, "word").id] = person
        elif step in ("name", "badge", "scorer"):
            if step == "badge":
                person.badge = person.badge or next(blanks)
            phone = None if step == "scorer" else f"{place}.{person.cookie}"
            arrive(person, spelling, person.badge if step == "badge" else None, phone)

    assert sorted(game.player(person.told).number for person in people) == sorted(game.players)
    for entry in game.entries.values():
        assert game.player(entry.player) is game.player(words[entry.id].told)
    for phone in game.phones:
        assert game.phone_owner(phone) is game.player(people[int(phone[0])].told)
    assert evening.replayed() == game


@pytest.mark.parametrize("name", SPELLINGS)
def test_names_compare_without_case_accents_hyphens_or_the_kind_of_apostrophe(name):
    assert len({names.key(spelling) for spelling in SPELLINGS[name]}) == 1


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("bjoern", ["Björn Müller"]),
        ("bjorn", ["Björn Müller"]),
        ("BJOERN MUELL", ["Björn Müller"]),
        ("mueller", ["Björn Müller", "Jo Mueller"]),
        ("Mu\u0308ller", ["Björn Müller", "Jo Mueller"]),
        ("soeren", ["Søren Straße"]),
        ("strasse", ["Søren Straße"]),
        ("aasa", ["Åsa"]),
        ("joel", ["Joel"]),
        ("samuel", ["Samuel"]),
        ("michael", ["Michael"]),
        ("michal", ["Michal"]),
    ],
)
def test_a_search_finds_an_umlaut_written_out(typed, found):
    everyone = "Björn Müller,Jo Mueller,Søren Straße,Åsa,Joel,Jolanda,Samuel,Michael,Michal"
    assert [name for name in everyone.split(",") if names.closeness(typed, name)] == found


def test_an_umlaut_written_out_does_not_make_a_namesake():
    assert names.key("Bjoern") != names.key("Björn") == names.key("Bjorn")


def test_the_second_listed_sam_does_not_take_the_first_ones_points():
    evening = door("Ann", "Sam Jones", "Bo", "Sam Jones")
    assert candidates(evening, "Sam Jones", phone="a") == [2, 4]
    evening.score(1, 2, "ANCHORS", True)
    assert candidates(evening, "Sam Jones", phone="a") == [2]
    assert join(evening, "Sam Jones", phone="a") == 4


def test_staff_are_asked_about_a_listed_guest_who_is_playing():
    evening = door("Robert Smith")
    evening.score(1, 1, "CRAB")
    assert candidates(evening, "Robert Smith") == [1]
    assert join(evening, "Robert Smith", ask=True, another=True) == 2


@pytest.mark.parametrize("ask", [False, True])
def test_badge_and_name_get_the_same_player_in_another_browser(ask):
    evening = door(reserved=10)
    assert [join(evening, "Wally", 7, phone, ask=ask) for phone in "ab"] == [7, 7]
    assert len(evening.game.players) == 1


def test_a_blank_badge_gives_a_listed_guest_its_number_until_they_say_it_is_not_them():
    evening = door("Anna Burg", "Anna Berg", reserved=30)
    game = evening.game
    assert join(evening, "Anna Burg", 5, "a", ask=True) == 5
    assert sorted(game.players) == [5, 32] and game.player(31).number == 5
    for fact in phones.leave(game, "a"):
        evening.do(fact)
    assert sorted(game.players) == [31, 32] and not game.players[31].arrived
    assert join(evening, "Anna Berg", 5, "a", ask=True) == 5
    assert take_in(game, ["Anna Burg", "Anna Berg"]).listed == []


def test_leaving_an_entry_that_the_phone_made_removes_it():
    evening = door()
    join(evening, "Tpyo", phone="a")
    for fact in phones.leave(evening.game, "a"):
        evening.do(fact)
    assert evening.game.players == evening.game.phones == {}


def test_a_withdrawn_guest_comes_back_but_a_withdrawn_prankster_needs_staff():
    evening = door("No Show")
    game = evening.game
    join(evening, "Prankster", phone="p")
    for number in (1, 2):
        evening.do(editing.change(game, number, name=None, hidden=None, withdrawn=True))
    join(evening, "no show")
    join(evening, "Prankster", phone="q", same_as=2)
    assert [player.withdrawn for player in game.players.values()] == [False, True]
    assert refusal(phones.offer, game, "q", "rude") == "withdrawn"
    join(evening, "Prankster", same_as=2)
    assert not game.players[2].withdrawn


def test_a_merge_survives_a_new_import_and_can_be_undone():
    listed = ["Bob Smith", "Robert Smith", "Cy"]
    evening = door(*listed)
    game = evening.game
    join(evening, "Bob Smith", phone="b")
    evening.score(1, 1, "CRAB")
    evening.do(editing.merge(game, 1, 2))
    evening.do(editing.merge(game, 2, 3))
    assert take_in(game, listed).listed == [] and game.players[3].total == 4
    evening.do(by_entry.edit(game, 1, None, word="CRABS"))
    for number in (1, 2):
        evening.do(editing.unmerge(game, number))
    rows = [(n, p.name, p.total, p.arrived) for n, p in sorted(game.players.items())]
    assert rows == [(1, "Bob Smith", 5, True), (2, "Robert Smith", 0, False), (3, "Cy", 0, False)]
    assert game.phone_owner("b").number == 1 and evening.replayed() == game


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("Priyanka", True),
        ("Venkataraghavan Priyanka", True),
        ("Priyanka Venkataragavan", True),
        ("Priya Shah", False),
    ],
)
def test_part_of_a_listed_name_or_a_misspelling_is_asked_about(typed, asked):
    evening = door("Priyanka Venkataraghavan")
    if asked:
        assert candidates(evening, typed, phone="a") == [1]
    answer = {"same_as": 1} if asked else {}
    assert join(evening, typed, phone="a", ask=True, **answer) == (1 if asked else 2)


def test_picking_a_namesake_does_not_give_them_the_pickers_badge():
    evening = door(reserved=30)
    join(evening, "Sam Jones", 7, "a")
    assert join(evening, "Sam Jones", 24, "b", same_as=7) == 7
