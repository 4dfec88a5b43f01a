import pytest

from scripts.sample_phones import hand, send


@pytest.fixture
def holding(served, phones):
    """Gives each phone these letters in memory, which is all that judging looks at."""

    def deal(letters):
        for holder in served.game.hands.holders.values():
            holder.letters = letters
        return phones

    return deal


def total(host, number):
    return host.standings()[number]["total"]


def test_a_known_word_that_claims_no_theme_scores_by_itself(holding, host):
    ann, *_ = holding("CRABXYZ")
    assert ann.call("POST /api/offers", word="crabs").refusal == (409, "letters_missing")
    assert ann.do("GET /api/hand/check?word=barx") == {"word": "BARX", "known": False}
    after = ann.do("POST /api/offers", word="crab")
    assert (after["status"], after["letters"], total(host, 1)) == ("scored", list("XYZ"), 4)
    host.do("DELETE /api/entries/1")
    assert sorted(hand(ann)["letters"]) == sorted("CRABXYZ")


def test_one_verdict_covers_everyone_with_the_word_and_undo_takes_it_all_back(holding, host):
    ann, bo, cy = holding("CRABXYZ")
    ann.do("POST /api/offers", word="crab", themed=True)
    bo.do("POST /api/offers", word="crab", themed=True)
    assert host.do("GET /api/verdicts")["words"] == [
        {"round": 1, "word": "CRAB", "themed": True, "players": [1, 2]}
    ]
    host.do("POST /api/verdicts", round=1, word="crab", verdict="themed")
    assert cy.do("POST /api/offers", word="crab", themed=True)["sent"]["points"] == 8
    host.do("DELETE /api/verdicts", round=1, word="crab")
    assert [(total(host, n), hand(p)["status"]) for n, p in enumerate((ann, bo, cy), 1)] == [
        (0, "queued")
    ] * 3


def test_a_word_that_scored_by_itself_is_no_ruling_on_the_theme(holding):
    ann, bo, _ = holding("CRABXYZ")
    ann.do("POST /api/offers", word="crab")
    assert bo.do("POST /api/offers", word="crab", themed=True)["status"] == "queued"


@pytest.mark.parametrize(
    ("word", "themed", "reason"),
    [("XHT", False, "unknown"), ("SHIT", False, "masked"), ("HIT", True, "scorer")],
)
def test_a_refusal_says_why_and_costs_ten_seconds(holding, host, wait, word, themed, reason):
    ann, *_ = holding("SHITXYZ")
    assert ann.do("POST /api/offers", word=word, themed=themed)["status"] == "queued"
    host.do("POST /api/verdicts", round=1, word=word, verdict="refuse")
    assert hand(ann)["refused"] == {"word": word, "reason": reason}
    assert ann.call("POST /api/offers", word="sit").refusal == (409, "too_soon")
    wait(10)
    assert ann.do("POST /api/offers", word="sit")["status"] == "scored"


def test_a_word_that_is_judged_after_the_close_still_costs_its_letters(served, phones, host):
    ann, bo, cy = phones
    before = [hand(phone)["letters"] for phone in phones]
    allowed, refused, later = (send(phone, length) for length, phone in enumerate(phones, 4))
    host.do("POST /api/rounds/1/close")
    assert hand(ann)["status"] == "queued"
    host.do("POST /api/verdicts", round=1, word=allowed, verdict="plain")
    host.do("POST /api/verdicts", round=1, word=refused, verdict="refuse")
    assert (hand(ann)["letters"], hand(ann)["sent"]["points"]) == (before[0][4:], 4)
    assert sorted(hand(bo)["letters"]) == sorted(before[1]) and hand(bo)["refused"]
    assert hand(cy)["letters"] == before[2][6:]
    host.do("POST /api/draw")
    host.do("POST /api/rounds")
    host.do("POST /api/verdicts", round=1, word=later, verdict="plain")
    assert (len(hand(cy)["letters"]), hand(cy)["status"], total(host, 3)) == (7, "active", 6)
    host.do("POST /api/rounds/2/close")
    host.do("POST /api/finish")
    assert host.call("DELETE /api/verdicts", round=1, word=later).refusal == (409, "finished")


def test_two_scorers_never_get_the_same_word(served, holding, host):
    tablets = [served.guest(host.key) for _ in range(2)]
    for tablet in tablets:
        tablet.call("GET /judge")
    for length, phone in enumerate(holding("CRABXYZ"), 2):
        send(phone, length)
    shares = [[w["word"] for w in tablet.do("GET /api/verdicts")["words"]] for tablet in tablets]
    assert shares == [["CR", "CRA"], ["CRAB"]]


def test_the_tablet_and_the_lesson_follow_the_choice(served, host):
    assert host.call("GET /judge").headers["Location"] == "/scorer"
    assert served.guest().call("POST /api/fights/swap").status == 401
    host.do("PATCH /api/show", phones=False, slide="lesson")
    host.do("PATCH /api/plan", letters="phones")
    assert host.call("GET /scorer").headers["Location"] == "/judge"
    assert host.call("PATCH /api/show", phones=False).refusal == (409, "on_phones")
    for _ in range(12):
        said = host.call("GET /host/controls").text.partition('id="say"')[2].partition("</p>")[0]
        assert said and not any(word in said for word in ("card", "tape", "in line"))
        host.do("POST /api/step")
