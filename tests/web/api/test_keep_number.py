def test_staff_may_be_refused_a_taken_badge_instead_of_being_given_another(playing):
    reply = playing.call("POST /api/players", name="Di", number=2, keep_number=True)
    assert reply.refusal == (409, "number_taken")
    assert playing.do("POST /api/players", name="Di", number=2)["number"] == 4


def test_a_badge_is_not_taken_from_its_own_holder(playing):
    for _ in range(2):
        added = playing.do("POST /api/players", name="Di", number=9, ask=True, keep_number=True)
    assert (added["number"], added["new"]) == (9, False)


def test_a_guest_cannot_learn_whose_a_number_is(served, playing):
    joined = served.guest().do("POST /api/players", name="Di", number=2, keep_number=True)
    assert joined["number"] == 4
