"""Importing a guest list, and its preview."""

from typing import Any

from flask import Blueprint, request

from facilitator.angrygrams.players.guest_list import Intake, take_in
from facilitator.angrygrams.players.joining import blank_badges
from facilitator.event.writer import Decision
from facilitator.guest_lists import roster
from facilitator.guest_lists.formats import decoding, spellings
from facilitator.guest_lists.formats.table import check_length
from facilitator.languages import _
from facilitator.refusal import BadInput
from facilitator.text import NAME_LIMIT, clean_name
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body, read_bytes
from facilitator.web.routes import Reply, commit
from facilitator.web.state import game, server, writer

routes = Blueprint("guests_api", __name__)


@routes.post("/api/guests")
def import_guests() -> Reply:
    access.require(Role.HOST)
    reading = server().serving.background.in_own_process(
        roster.examine, read_bytes(roster.FILE_LIMIT), _choices()
    )
    found, column = reading.roster(), reading.teams

    def weigh() -> tuple[Intake, dict[str, Any]]:
        intake = take_in(game(), found.names, reading.team_names, guessed=column.guessed)
        note = column.report(intake.teams, intake.crowded) or None
        remarks = {"team_note": note, "readings": spellings.as_json(reading.readings)}
        return intake, _counts(intake, found.names) | remarks

    if "preview" in request.args:
        intake, answer = weigh()
        guests = [vars(g) | {"team": intake.team_of.get(g.number)} for g in intake.listed]
        return answer | {"guests": guests, "source": found.source}, 200
    return commit(writer(), lambda: _decision(*weigh()))


@routes.post("/api/guests/table")
def show_table() -> Reply:
    """Answers even when the reader is unsure, so that the organiser can choose."""
    access.require(Role.HOST)
    reading = server().serving.background.in_own_process(
        roster.examine, read_bytes(roster.FILE_LIMIT), _choices()
    )
    return {
        "entries": [
            {
                **entry._asdict(),
                "team": reading.teams.of(entry),
                "usable": 0 < len(entry.name) <= NAME_LIMIT,
            }
            for entry in reading.entries
        ],
        "doubt": reading.doubt.message if reading.doubt else None,
        "header": reading.header,
        "first_rows": reading.first_rows,
        "columns": [place + 1 for parts in reading.guests for place in parts],
        "joined": len(reading.guests) == 1,
        "encoding": reading.encoding,
        "encodings": [
            {"name": name, "label": _(label)} for name, label in decoding.ENCODINGS.items()
        ],
        "readings": spellings.as_json(reading.readings),
        "sheet": reading.sheet,
        "sheets": reading.sheets,
        "team_column": None if reading.teams.place is None else reading.teams.place + 1,
        "team_note": reading.teams.remark or None,
    }, 200


@routes.post("/api/guests/names")
def add_names() -> Reply:
    """Takes the names as they are, so what was ticked is what is added."""
    access.require(Role.HOST)
    body = Body(limit=roster.LIMIT)  # a full list is far over the usual limit
    names, teams = _sent_guests(body)

    def weigh() -> tuple[Intake, dict[str, Any]]:
        intake = take_in(game(), names, teams, on_badges=body.flag("on_badges"))
        return intake, _counts(intake, names)

    if "preview" not in request.args:
        return commit(writer(), lambda: _decision(*weigh()))
    intake, answer = weigh()
    new_rows = set(intake.new_rows)
    return answer | {
        "new": [row in new_rows for row in range(len(names))],
        "has_teams": bool(intake.teams or game().teams),
        "blank_badges": len(blank_badges(game())),
        "first_number": intake.listed[0].number if intake.listed else None,
    }, 200


def _counts(intake: Intake, names: list[str]) -> dict[str, Any]:
    return {
        "added": len(intake.listed),
        "already_here": len(names) - len(intake.listed),
        "teams": intake.teams,
        "moved": len(intake.moved),
    }


def _decision(intake: Intake, answer: dict[str, Any]) -> Decision:
    return Decision(intake.changes, answer, 201)


def _choices() -> roster.Choices:
    args = request.args
    if args.get("join", "") not in ("", "true", "false"):
        raise BadInput("unknown_choice", _("“join” must be true or false."))
    join = args["join"] == "true" if args.get("join") else None
    return roster.Choices(
        args.getlist("column"),
        args.get("encoding"),
        args.get("sheet"),
        join,
        args.get("team_column"),
    )


def _sent_guests(body: Body) -> tuple[list[str], list[str]]:
    names = body.listed("names", str)
    check_length(len(names))
    teams = body.listed("teams", str) if body.has("teams") else [""] * len(names)
    if len(teams) != len(names):
        raise BadInput("wrong_type", _("“teams” must have one item for each name."))
    return [clean_name(name) for name in names], [team.strip() for team in teams]
