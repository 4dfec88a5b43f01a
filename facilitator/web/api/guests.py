"""Importing a guest list, and its preview."""

from typing import Any

from flask import request

from facilitator.angrygrams.players.guest_list import Intake, take_in
from facilitator.angrygrams.players.joining import blank_badges
from facilitator.event.writer import Decision
from facilitator.guest_lists import roster
from facilitator.guest_lists.formats import decoding
from facilitator.guest_lists.formats.table import check_length
from facilitator.languages import _
from facilitator.refusal import BadInput
from facilitator.text import NAME_LIMIT
from facilitator.web.access import Role
from facilitator.web.fields import read_bytes
from facilitator.web.routes import Reply, answers, commit
from facilitator.web.state import Meant, game, server

_OPTIONS = ("preview", "column", "encoding", "sheet", "join", "team_column")


@answers("POST /api/guests", Role.HOST, Meant.USUALLY_REAL, upload=True, query=_OPTIONS)
def import_guests() -> Reply:
    reading = _examine()
    found, column = reading.roster(), reading.teams

    def weigh() -> tuple[Intake, dict[str, Any]]:
        intake = take_in(game(), found.names, reading.team_names, guessed=column.guessed)
        note = column.report(intake.teams, intake.crowded) or None
        remarks = {"team_note": note, "readings": decoding.as_json(reading.readings)}
        return intake, _counts(intake, found.names) | remarks

    if "preview" in request.args:
        intake, answer = weigh()
        guests = [vars(g) | {"team": intake.team_of.get(g.number)} for g in intake.listed]
        return answer | {"guests": guests, "source": found.source}, 200
    return commit(lambda: _decision(*weigh()))


@answers("POST /api/guests/table", Role.HOST, Meant.USUALLY_REAL, upload=True, query=_OPTIONS)
def show_table() -> Reply:
    """Answers even when the reader is unsure, so that the organiser can choose."""
    reading = _examine()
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
        "readings": decoding.as_json(reading.readings),
        "sheet": reading.sheet,
        "sheets": reading.sheets,
        "team_column": None if reading.teams.place is None else reading.teams.place + 1,
        "team_note": reading.teams.remark or None,
    }, 200


@answers(
    "POST /api/guests/names", Role.HOST, Meant.USUALLY_REAL, limit=roster.LIMIT, query=("preview",)
)
def add_names(
    *, names: list[str], teams: list[str] | None = None, on_badges: bool = False
) -> Reply:
    """Takes the names as they are, so what was ticked is what is added."""
    check_length(len(names))
    if teams is not None and len(teams) != len(names):
        raise BadInput("wrong_type", _("“teams” must have one item for each name."))
    stripped = [team.strip() for team in teams or []]

    def weigh() -> tuple[Intake, dict[str, Any]]:
        intake = take_in(game(), names, stripped, on_badges=on_badges)
        return intake, _counts(intake, names)

    if "preview" not in request.args:
        return commit(lambda: _decision(*weigh()))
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


def _examine() -> roster.Reading:
    data, asked = read_bytes(roster.FILE_LIMIT), request.args.get
    if asked("join", "") not in ("", "true", "false"):
        raise BadInput("unknown_choice", _("“join” must be true or false."))
    join = asked("join") == "true" if asked("join") else None
    columns = request.args.getlist("column")
    choices = roster.Choices(columns, asked("encoding"), asked("sheet"), join, asked("team_column"))
    return server().background.in_own_process(roster.examine, data, choices)
