"""A guest's phone speaks its own language, which reaches no other screen."""

import pytest

from tests.support import pseudo

pytestmark = pytest.mark.pseudo
ENGLISH = {"Accept-Language": "xx, en-GB;q=0.8"}


def test_each_phone_has_its_own_language_and_the_events_words(served, host):
    ann, bo = served.guest(), served.guest()
    ann.do("POST /api/players", name="Ann", this_phone=True, headers=ENGLISH)
    bo.do("POST /api/players", name="Bo", this_phone=True)
    host.do("POST /api/rounds")
    theme = host.do("GET /api/state")["theme"]
    for _ in range(2):
        hers = ann.call("GET /me", headers=ENGLISH).text
        his = bo.call("GET /me", headers={"Accept-Language": "xx"}).text
        assert '<html lang="en">' in hers and "No word yet" in hers and theme in hers
        assert '<html lang="qx">' in his and pseudo.stretched("No word yet") in his
    refused = ann.call("POST /api/jam/tables", length=1, headers=ENGLISH)
    assert refused.json["error"]["message"] == "The word length must be from 3 to 7."


def test_what_a_phone_asks_for_first_is_not_kept_in_its_language(served, host):
    ann = served.guest()
    ann.do("POST /api/players", name="Ann", this_phone=True, headers=ENGLISH)
    host.do("PATCH /api/players/1", hidden=True)
    host.do("POST /api/rounds")
    host.score(1, 1, "MAMMOTH", themed=True)
    host.do("POST /api/rounds/1/close")
    host.do("PUT /api/season", name="League", files=[served.event.name])
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="awards")
    ann.do("POST /api/jam/tables", length=5, headers=ENGLISH)
    for path in ("/me", "/jam", "/api/jam/scores"):
        assert ann.call(f"GET {path}", headers=ENGLISH).status == 200

    hidden = pseudo.stretched("Player {number}").format(number=1)
    for slide in ("game", "sheet", "jam", "season"):
        host.do("PATCH /api/show", slide=slide)
        wall = ann.call("GET /wall?live", headers=ENGLISH).text
        assert hidden in wall and "Player 1" not in wall and "Longest word" not in wall
    assert "Player 1" not in host.call("GET /api/season").text
