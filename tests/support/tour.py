"""Calls every API route, in states where its answer has every field and no list is empty."""

import re
from collections.abc import Callable
from io import BytesIO

from PIL import Image

from scripts import sample_phones
from scripts.served import Client


def take(host: Client, new_phone: Callable[[], Client], pin: str) -> None:
    _set_up(host, new_phone(), pin)
    _play(host, new_phone())
    _play_letter_jam(host, new_phone(), new_phone(), new_phone())
    _wind_up(host)
    _play_in_teams(host, new_phone())
    _play_on_phones(host, new_phone(), new_phone())
    _seat_the_room(host)
    _look_after_events(host)


def _set_up(host: Client, tablet: Client, pin: str) -> None:
    tablet.call("GET /join")
    host.call("GET /scorer")
    host.do("PATCH /api/show", scheme="light", slide="game", announcement="Welcome")
    host.do("PATCH /api/show", sound=True, hide_words=False, hide_totals=False, family_safe=True)
    host.do("PUT /api/schedule", players=150, minutes=30)
    host.do("PATCH /api/plan", themes=["Birds"])
    host.do("POST /api/themes", action="deal", tag="easy")
    host.do("POST /api/themes", action="add", theme="Shipwrecks")
    host.do("POST /api/examples", theme="Shipwrecks", words="hull mast don't zzz", on_wall=True)
    host.do("POST /api/house-words", word="zax")
    Image.new("RGB", (64, 64)).save(logo := BytesIO(), "PNG")
    host.call("PUT /api/logo", logo.getvalue())
    host.do("DELETE /api/logo")
    host.do("PUT /api/address", address="")
    host.do("PUT /api/port", back=False)
    host.do("POST /api/print", sheets=["rules"])
    host.call("POST /api/guests?preview", "Ann\nBo")
    host.call("POST /api/guests/table?column=1&encoding=utf-8&sheet=&join=true", "Name\nAnn")
    host.do("POST /api/guests/names?preview", names=["Ann"])
    host.call("POST /api/guests", "Ann\nBo")
    host.do("PATCH /api/players/2", name="Bob")
    host.do("POST /api/players/2/merge", into=1)
    host.do("DELETE /api/players/2/merge")
    host.do("POST /api/players/2/merge", into=1)
    tablet.do("POST /api/pair", pin=pin)
    host.do("DELETE /api/tablets/1")


def _play(host: Client, phone: Client) -> None:
    phone.do("POST /api/players", name="Cy", this_phone=True)
    host.call("POST /api/players", name="Cy", ask=True)
    host.do("POST /api/players", name="Cy", ask=True, same_as=3)
    host.do("DELETE /api/players", numbers=[99])
    host.do("DELETE /api/players/3/mix-up")
    host.do("POST /api/draw")
    host.do("POST /api/rounds/1/undo")
    host.do("POST /api/rounds", theme="Things you find in the sea")
    host.do("POST /api/rounds/1/clock", action="add", seconds=30)
    phone.do("POST /api/offers", word="eel")
    host.score(1, 1, "whale", themed=True)
    host.call("POST /api/entries", round=1, player=1, word="crab")
    host.do("PATCH /api/entries/1", word="whales")
    host.call("PATCH /api/entries/1", revision=1)
    host.do(f"DELETE /api/entries/{host.score(1, 3, 'eel')['id']}")
    crab = [{"round": 1, "player": 3, "now": {"word": "crab"}}]
    host.do("POST /api/entries/changes", changes=crab)
    host.call("POST /api/entries/changes", changes=crab)
    host.do("GET /api/answers")
    host.do(f"DELETE /api/players/{host.add('Di')[0]}")
    host.do("POST /api/masks", word="eel", masked=True)
    host.do("GET /api/check?word=whales&round=1")
    host.do("GET /api/state")
    host.do("GET /api/standings")
    for step in ("close", "reopen", "close"):
        host.do(f"POST /api/rounds/1/{step}")


def _play_letter_jam(host: Client, ann: Client, bo: Client, spare: Client) -> None:
    paper = {"length": 5, "words": ["house", "xqzzy"], "greens": 0, "explain": True}
    ann.call("POST /api/jam/scores", None, None, **paper)
    ann.do("POST /api/jam/scores", **paper, allow=["xqzzy"])
    (scored,) = host.do("GET /api/jam/scores")["games"]
    for method in ("DELETE", "PUT"):
        host.do(f"{method} /api/jam/scores/{scored['id']}")

    table = f"/api/jam/tables/{ann.do('POST /api/jam/tables', name='Ann', length=5)['code']}"

    def move(phone: Client, name: str, **fields: object) -> None:
        phone.do(f"POST {table}/moves", move=name, **fields)
        phone.do(f"GET {table}")

    bo.do(f"POST {table}/seats", name="Bo")
    spare.do(f"POST {table}/seats", name="Cy")
    host.do(f"PATCH {table}/seats/2", hidden=True)
    host.do(f"DELETE {table}/seats/2")
    host.do(f"DELETE {table}/seats/0/reseat")
    host.do("DELETE /api/jam/tables", codes=[])
    spare.do(f"GET {table}")
    ann.call(f"POST {table}/moves", move="none")  # the refusal lists the moves
    move(ann, "deal")
    for phone in (ann, bo):
        move(phone, "pass-word", **phone.do(f"GET {table}/suggestion"), confirm=True)
    move(ann, "propose", cards=["1.0", "*"], wild="A", confirm=True)
    move(ann, "give-clue", clues=0)
    move(bo, "lay-down", card="1.0", letter="E", draw=True)
    drawn = bo.do(f"GET {table}")["seats"][1]["standing"][0]["id"]
    letter = ann.do(f"GET {table}")["seats"][1]["standing"][0]["letter"]
    move(bo, "guess", card=drawn, letter=letter)
    bo.call(f"POST {table}/moves", move="draw", slot=0)
    move(ann, "end-round", round=1)
    for phone in (ann, bo):
        move(phone, "stop", stop=True)
    for seat, phone in enumerate((ann, bo)):
        move(phone, "final-word", cards=[f"{seat}.{card}" for card in range(5)])
    move(ann, "reveal")
    move(ann, "overrule", seat=0, real=True)
    spare.do(f"POST {table}/seats", **host.do(f"POST {table}/seats/0/reseat"))
    host.do(f"DELETE {table}")


def _wind_up(host: Client) -> None:
    host.do("POST /api/finish")
    host.do("POST /api/finale", step=1)
    host.do("DELETE /api/finish")
    host.do("GET /api/export?format=json")
    host.call("GET /api/export?format=csv")
    host.call("GET /api/backup")
    host.do("POST /api/erase")
    host.do("POST /api/events")
    host.do("POST /api/rehearsal")
    host.do("DELETE /api/rehearsal")


def _play_in_teams(host: Client, phone: Client) -> None:
    host.do("PUT /api/occasion", occasion="company")
    host.add("Ann", "Bo")
    phone.do("POST /api/players", name="Ann", this_phone=True, same_as=1)
    page = host.call("GET /host?tab=players").text
    (unlink,) = re.findall(r"DELETE /api/players/1/phones/\w+", page)
    host.do(f"{unlink.replace('DELETE', 'POST')}/confirm")
    host.do(unlink)
    phone.do("POST /api/players", name="Cy", this_phone=True)
    phone.do("DELETE /api/me")
    host.do("POST /api/teams/split", count=2)
    team = f"/api/teams/{host.do('POST /api/teams', name='Owls')['id']}"
    host.do(f"PATCH {team}", name="Larks", colour=5)
    host.do(f"DELETE {team}")
    host.do("POST /api/teams/fill")
    host.do("POST /api/step")
    host.do("POST /api/rounds")
    host.do("POST /api/players/1/wake")
    host.do("POST /api/rulings/accept", entries=[host.score(1, 1, "whale")["id"]])
    bonus = host.do("POST /api/adjustments", player=1, points=2, reason="Helped")
    prize = host.do("POST /api/prizes", player=2, title="Best hat")
    host.do("POST /api/rounds/1/close")
    host.do("GET /api/standings")
    host.do("GET /api/export?format=json")
    host.call("GET /api/export?format=csv")
    _settle_a_tie(host)
    host.do(f"DELETE /api/adjustments/{bonus['id']}")
    host.do(f"DELETE /api/prizes/{prize['id']}")


def _settle_a_tie(host: Client) -> None:
    rows = host.standings()
    host.do("POST /api/adjustments", player=2, points=rows[1]["total"], reason="Level")
    host.do("POST /api/finish")
    host.do("POST /api/showdown", winner=2)
    host.do("DELETE /api/showdown")
    host.do("DELETE /api/finish")


def _play_on_phones(host: Client, flo: Client, gus: Client) -> None:
    host.do("PATCH /api/plan", letters="phones")
    sample_phones.join(flo, "Flo"), sample_phones.join(gus, "Gus")
    played = host.do("POST /api/rounds")["round"]
    sample_phones.fight(flo, gus, "paper")
    gus.do("POST /api/fights/swap")
    about = {"round": played, "word": sample_phones.send(flo)}
    host.do("POST /api/verdicts", **about, verdict="refuse")
    host.do("DELETE /api/verdicts", **about)
    host.do("POST /api/verdicts", **about, verdict="plain")
    host.do(f"POST /api/rounds/{played}/close")


def _seat_the_room(host: Client) -> None:
    (table,) = host.do("POST /api/jam/session", length=3, minutes=5)["tables"]
    host.do("POST /api/jam/session/seats", player=table["players"][0], table=1)
    host.do(f"PATCH /api/jam/tables/{table['code']}", on_paper=True)
    host.do("POST /api/jam/session/step")
    host.do("DELETE /api/jam/session")


def _look_after_events(host: Client) -> None:
    events = host.do("GET /api/events")["events"]
    served = next(event for event in events if event["open"])
    earlier = next(event for event in events if not event["open"])
    host.do("PUT /api/season", name="League", files=[served["file"]])
    host.do("GET /api/season")
    host.do("POST /api/season/match", action="confirm", result=f"{served['id']}-1")
    backup = host.call("GET /api/backup").content
    host.add("Dee")  # a backup that is no different would not be added
    copy = host.call("POST /api/events/files", backup).json
    for event in (copy, served):
        host.do("POST /api/events/count", file=event["file"])
    binned = host.do("POST /api/events/bin", file=copy["file"])
    host.do("GET /api/events")
    host.do("DELETE /api/events/bin", **binned)
    binned = host.do("POST /api/events/bin", file=earlier["file"])
    host.do("POST /api/events/open", **host.do("POST /api/events/restore", **binned))
    host.do("POST /api/quit")
