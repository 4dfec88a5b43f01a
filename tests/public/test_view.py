import pytest


@pytest.fixture
def phone(served, playing):
    device = served.guest()
    device.do("POST /api/players", name="Di", this_phone=True)
    return device


def public(served, phone):
    pages = ("/wall", "/api/standings", "/api/state", "/join", "/jam")
    return (
        "".join(served.guest().call(f"GET {page}").text for page in pages)
        + phone.call("GET /me").text
    )


def test_a_rude_word_scores_but_is_masked_until_staff_say_otherwise(served, playing, phone):
    assert playing.score(1, 1, "SHIT")["points"] == 4
    playing.score(1, 2, "CLASS")
    assert "SHIT" not in public(served, phone) and "CLASS" in public(served, phone)
    assert served.guest().standings()[1]["entries"][0]["word"] == "****"
    assert playing.standings()[1]["entries"][0]["word"] == "SHIT"
    playing.do("POST /api/masks", word="shit", masked=False)
    playing.do("POST /api/masks", word="class", masked=True)
    assert "SHIT" in public(served, phone) and "CLASS" not in public(served, phone)


def test_a_rude_name_waits_for_the_host_who_can_also_hide_any_name(served, playing, phone):
    served.guest().add("Dick", "Dickens of Scunthorpe")
    names = [served.guest().standings()[number]["name"] for number in (5, 6)]
    assert names == ["Player 5", "Dickens of Scunthorpe"]
    assert "is waiting for you" in playing.call("GET /host").text
    playing.do("PATCH /api/players/5", hidden=False)
    playing.do("PATCH /api/players/6", hidden=True)
    assert served.guest().standings()[5]["name"] == "Dick"
    assert "Scunthorpe" not in public(served, phone)


def test_family_safe_can_be_turned_off(served, playing, phone):
    playing.score(1, 1, "SHIT")
    playing.do("PATCH /api/show", family_safe=False)
    assert "SHIT" in public(served, phone)


def test_words_can_be_hidden_until_the_round_closes(served, playing, phone):
    playing.do("PATCH /api/show", hide_words=True)
    playing.score(1, 1, "KRILL")
    assert "KRILL" not in public(served, phone)
    playing.do("POST /api/rounds/1/close")
    assert "KRILL" in public(served, phone)


def test_totals_can_be_hidden_until_the_winner_is_revealed(served, playing, phone):
    playing.do("PATCH /api/show", hide_totals=True)
    playing.score(1, 4, "KRILL", themed=True)
    playing.score(1, 2, "EEL")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/finish")
    playing.do("POST /api/finale", step=1)
    rows = served.guest().standings()
    assert list(rows) == [1, 2, 3, 4], "even the order would tell"
    assert {(row["rank"], row["total"]) for row in rows.values()} == {(None, None)}
    assert 'id="total"' not in phone.call("GET /me").text
    playing.do("POST /api/finale", step=2)
    assert served.guest().standings()[4]["total"] == 10
    assert "You won!" in phone.call("GET /me").text


def test_an_offered_word_reaches_only_the_tablets_and_is_worth_nothing(served, playing, phone):
    phone.do("POST /api/offers", word="narwhal")
    assert "NARWHAL" in playing.call("GET /scorer").text
    other = served.guest()
    other.do("POST /api/players", name="Ed", this_phone=True)
    assert "NARWHAL" not in public(served, other)
    assert playing.standings()[4]["total"] == 0


def test_the_theme_stays_secret_through_the_countdown(served, host):
    phone = served.guest()
    phone.do("POST /api/players", name="Di", this_phone=True)
    host.do("POST /api/rounds", theme="Secret sauce", countdown=10)
    assert "Secret" not in public(served, phone)
