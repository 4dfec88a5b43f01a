import json

import pytest


def test_the_table_is_shown_where_an_import_is_refused(host):
    text = "Eesnimi,Perenimi,Arv\nAnn,Lee,1\nBo,Gil,2"
    assert host.call("POST /api/guests", text).refusal == (400, "ambiguous_roster")
    table = host.call("POST /api/guests/table", text).json
    assert table["doubt"] and table["columns"] == []
    assert table["first_rows"] == [["Ann", "Lee", "1"], ["Bo", "Gil", "2"]]
    preview = host.call("POST /api/guests?column=1&column=2&preview", text).json
    assert [guest["name"] for guest in preview["guests"]] == ["Ann Lee", "Bo Gil"]


def test_a_guess_at_the_letters_is_told_and_a_close_one_adds_nobody(host):
    close = "Seán O’Brien\nÉmile Ångström\nFrançois".encode("cp1252")
    refused = host.call("POST /api/guests", close)
    assert refused.refusal == (400, "unreadable_roster") and host.standings() == {}
    assert [one["encoding"] for one in refused.json["error"]["readings"]][:2] == [
        "cp1252",
        "cp1250",
    ]
    clear = host.call("POST /api/guests", "Paweł Wałach".encode("cp1250")).json
    assert clear["readings"][0] == {"encoding": "cp1250", "names": ["Paweł Wałach"]}
    assert host.standings()[1]["name"] == "Paweł Wałach"


def test_photos_do_not_count_towards_the_limit(host):
    photo = "PHOTO;ENCODING=b:" + ("A" * 74 + "\r\n ") * 80_000
    cards = f"BEGIN:VCARD\r\n{photo}\r\nFN:Ann Lee\r\nEND:VCARD\r\n"
    assert host.call("POST /api/guests", cards).json["added"] == 1


def test_names_are_added_as_sent_and_counted_against_the_event(host):
    host.add("Sam")
    body = {"names": ["Sam", "Table 2", "Sam"]}
    assert host.call("POST /api/guests/names?preview", **body).json["new"] == [False, True, True]
    assert len(host.standings()) == 1
    assert host.call("POST /api/guests/names", **body).json["added"] == 2
    assert [row["name"] for row in host.standings().values()] == body["names"]


@pytest.mark.parametrize(
    ("body", "code"),
    [("Ann", "bad_json"), ({"names": [1]}, "wrong_type"), ({"names": ["Ann", " "]}, "empty_name")],
)
def test_bad_names_add_nobody(host, body, code):
    assert host.call("POST /api/guests/names", json.dumps(body)).refusal == (400, code)
    assert host.standings() == {}
