import pytest

from facilitator.angrygrams.awards import honours
from scripts.benchmark import faults, phone_evening
from scripts.sample_phones import fight, hand, join, send, terms


def test_a_challenger_who_wins_gets_the_letter_and_both_get_new_codes(phones):
    ann, bo, _ = phones
    mine, theirs = hand(ann), hand(bo)
    assert ann.call("POST /api/fights", **terms(ann, bo)).status == 201
    ann.do("POST /api/fights/throw", shape="rock")
    assert (
        "rock"
        not in bo.call("GET /api/hand").text + bo.call("GET /me?live").text.split("How to")[0]
    )
    assert ann.call("POST /api/fights/throw", shape="paper").refusal == (409, "already_thrown")
    assert bo.do("POST /api/fights/throw", shape="rock")["fight"]["bout"] == 2
    assert bo.call("POST /api/fights/throw", shape="rock", bout=1).status == 409  # a late tap
    bo.do("POST /api/fights/throw", shape="paper")
    after = ann.do("POST /api/fights/throw", shape="scissors")
    want, give = theirs["letters"][0], mine["letters"][-1]
    assert sorted([*after["letters"], give]) == sorted([*mine["letters"], want])
    assert hand(bo)["letters"] == [give, *theirs["letters"][1:]]
    assert after["code"] != mine["code"] and hand(bo)["code"] != theirs["code"]


def test_a_defender_who_wins_chooses_or_runs_out_of_time(phones, wait):
    ann, bo, cy = phones
    take, give = hand(ann)["letters"][0], hand(bo)["letters"][3]
    fight(ann, bo, "paper")
    assert ann.call("POST /api/fights/swap").refusal == (409, "not_your_swap")
    swapped = bo.do("POST /api/fights/swap", take=take, give=give)
    assert swapped["last_fight"]["swap"] == {"got": take, "gave": give}
    before = fight(ann, cy, "paper")["letters"]
    wait(19)
    assert hand(cy)["fight"]
    wait(1)
    assert (hand(cy)["fight"], hand(cy)["letters"]) == (None, before)


def test_the_laptop_throws_for_a_locked_phone_but_not_in_a_pause(phones, host, wait):
    ann, bo, _ = phones
    ann.do("POST /api/fights", **terms(ann, bo), shape="rock")
    wait(10)
    host.do("POST /api/rounds/1/clock", action="pause")
    wait(60)
    assert bo.call("POST /api/fights/throw", shape="rock").refusal == (409, "paused")
    host.do("POST /api/rounds/1/clock", action="resume")
    wait(4)
    assert not hand(ann)["fight"]["shown"]
    wait(1)
    assert (hand(ann)["fight"] or hand(ann)["last_fight"])["shown"]["mine"] == "rock"


def test_who_may_be_challenged(phones):
    ann, bo, cy = phones

    def challenge(one, other):
        return one.call("POST /api/fights", **terms(one, other))

    assert challenge(ann, ann).refusal == (409, "own_code")
    old = terms(cy, bo)
    fight(ann, bo)
    assert cy.call("POST /api/fights", **old).refusal == (404, "unknown_code")
    assert challenge(ann, bo).refusal == challenge(bo, ann).refusal == (409, "just_fought")
    send(cy)
    assert challenge(ann, cy).refusal == challenge(cy, ann).refusal == (409, "not_active")
    assert challenge(ann, bo).status == 201  # nobody else is left


def test_wrong_codes_are_limited(phones):
    answers = [phones[0].call("GET /api/fights/rival?code=0000").status for _ in range(6)]
    assert answers == [404] * 5 + [429]


def test_the_buzzer_ends_a_fight_with_no_swap_and_words_can_still_be_sent(phones, host, wait):
    ann, bo, _ = phones
    before = fight(ann, bo, "paper")["letters"]
    host.do("POST /api/rounds/1/clock", action="end")
    assert (hand(bo)["fight"], hand(bo)["letters"]) == (None, before)
    send(ann)
    host.do("POST /api/rounds/1/close")
    assert host.call("POST /api/finish").refusal == (409, "word_waiting")


def test_a_repeated_challenge_acts_once(served, phones):
    ann, bo, _ = phones
    sent = terms(ann, bo) | {"shape": "rock"}
    ann.call("POST /api/fights", None, {"Idempotency-Key": "k"}, **sent)
    bo.do("POST /api/fights/throw", shape="scissors")
    again = ann.call("POST /api/fights", None, {"Idempotency-Key": "k"}, **sent)
    assert (again.status, again.json["fight"], served.game.hands.last_fight_id) == (201, None, 1)


def test_a_replacement_phone_has_nothing_until_it_is_confirmed(served, phones, host):
    before, spare = hand(phones[0]), served.guest()
    spare.do("POST /api/players", name="Ann", same_as=1, this_phone=True)
    assert (hand(spare)["status"], hand(spare)["code"]) == ("unconfirmed", None)
    assert spare.call("POST /api/offers", word="at").refusal == (403, "not_confirmed")
    (device,) = served.game.second_phones
    assert device[:4].upper() in host.call("GET /judge").text
    host.do(f"POST /api/players/1/phones/{device}/confirm")
    assert hand(spare)["letters"] == before["letters"]
    assert phones[0].call("GET /api/hand").refusal == (401, "not_joined")


def test_the_wall_tells_of_a_fight_by_the_names_that_it_may_show(phones, host, served):
    ann, bo, _ = phones
    host.do("PATCH /api/players/1", hidden=True)
    want = terms(ann, bo)["want"]
    fight(ann, bo)
    wall = served.guest().call("GET /wall").text
    assert f"Player 1 took Bo\\u2019s {want}" in wall and "Ann" not in wall
    assert hand(bo)["last_fight"]["rival"]["name"] == "Player 1"


def test_the_awards_for_fighting(served, phones):
    ann, bo, cy = phones
    di = join(served.guest(), "Di")
    for winner, loser in [(ann, bo), (ann, cy), (ann, bo), (cy, bo), (di, bo)]:
        fight(winner, loser)
    won = {
        a.title: (a.players[0].name, a.reason) for a in honours.awards(served.game, lambda _: False)
    }
    assert won == {
        "Best fighter": ("Ann", "3 fights won"),
        "Met the most people": ("Bo", "fought 3 different people"),
    }


def test_sample_players_finish_an_evening_within_its_plan(tmp_path):
    done = phone_evening.run(tmp_path, players=8)
    assert done.minutes <= done.planned <= 30
    assert done.words >= 22 and done.fights > 24


@pytest.mark.process
def test_kills_lose_no_confirmed_swap(tmp_path):
    assert faults.run_fights(tmp_path, kills=4) > 4
