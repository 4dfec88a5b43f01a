"""Importing a guest list, and its preview."""

import json
from collections import Counter

from flask import Blueprint, request

from facilitator.angrygrams import players
from facilitator.exchange import decoding, roster
from facilitator.exchange.table import check_length
from facilitator.ledger import Decision
from facilitator.refusal import BadInput
from facilitator.text import NAME_LIMIT, clean_name
from facilitator.web import access, apart
from facilitator.web.access import Role
from facilitator.web.api.writing import Reply, commit
from facilitator.web.body import Body, read_bytes
from facilitator.web.site import game, ledger

routes = Blueprint("guests_api", __name__)


@routes.post("/api/guests")
def import_guests() -> Reply:
    access.require(Role.HOST)
    found = apart.run(roster.read, read_bytes(roster.LIMIT), *_choices())
    if "preview" in request.args:
        facts, counts, _ = _decide(found.names)
        guests = [vars(fact) for fact in facts]
        return {**(counts or {}), "guests": guests, "source": found.source}, 200
    return commit(ledger(), lambda: _decide(found.names))


@routes.post("/api/guests/table")
def show_table() -> Reply:
    """Answers even when the reader is unsure, so that the organiser can choose."""
    access.require(Role.HOST)
    reading = apart.run(roster.examine, read_bytes(roster.LIMIT), _choices())
    return {
        "entries": [
            {**entry._asdict(), "usable": 0 < len(entry.name) <= NAME_LIMIT}
            for entry in reading.entries
        ],
        "doubt": reading.doubt.message if reading.doubt else None,
        "header": reading.header,
        "first_rows": reading.first_rows,
        "columns": [place + 1 for parts in reading.guests for place in parts],
        "joined": len(reading.guests) == 1,
        "encoding": reading.encoding,
        "encodings": [{"name": name, "label": label} for name, label in decoding.ENCODINGS.items()],
        "sheet": reading.sheet,
        "sheets": reading.sheets,
    }, 200


@routes.post("/api/guests/names")
def add_names() -> Reply:
    """Takes the names as they are, so what was ticked is what is added."""
    access.require(Role.HOST)
    names = _sent_names()
    if "preview" not in request.args:
        return commit(ledger(), lambda: _decide(names))
    listed = players.list_guests(game(), names)
    # Of two Sams, it is the later who is new.
    unclaimed = Counter(guest.name for guest in listed)
    is_new = []
    for name in reversed(names):
        is_new.append(unclaimed[name] > 0)
        unclaimed[name] -= 1
    return {
        "added": len(listed),
        "already_here": len(names) - len(listed),
        "new": is_new[::-1],
    }, 200


def _decide(names: list[str]) -> Decision:
    listed = players.list_guests(game(), names)
    return Decision(listed, {"added": len(listed), "already_here": len(names) - len(listed)}, 201)


def _choices() -> roster.Choices:
    args = request.args
    if args.get("join", "") not in ("", "true", "false"):
        raise BadInput("unknown_choice", "“join” must be true or false.")
    join = args["join"] == "true" if args.get("join") else None
    return roster.Choices(args.getlist("column"), args.get("encoding"), args.get("sheet"), join)


def _sent_names() -> list[str]:
    # A full list is far over the limit of an ordinary body.
    try:
        fields = json.loads(read_bytes(roster.LIMIT))
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BadInput("bad_json", "The request's body must be a JSON object.")
    names = Body(fields).listed("names", str)
    check_length(len(names))
    return [clean_name(name) for name in names]
