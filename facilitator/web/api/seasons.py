"""Seasons: the table, the choice of events, and the host's corrections of who is who."""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Response, request

from facilitator import export
from facilitator.event.setup import ShowChanged
from facilitator.fact import Fact
from facilitator.languages import _
from facilitator.my_events.amending import amend
from facilitator.refusal import BadInput
from facilitator.seasons import matching, season
from facilitator.seasons.people import Place
from facilitator.seasons.summary import Summary
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.downloads import download, format_and_paper
from facilitator.web.fields import Body
from facilitator.web.routes import acts
from facilitator.web.state import real_event, server
from facilitator.web.turns import in_slices

routes = Blueprint("seasons_api", __name__)


@routes.get("/api/season")
def table() -> Response:
    access.require(Role.HOST)
    kind, paper = format_and_paper("json")
    server().folder.refresh()
    work = partial(export.export_season, named(request.args.get("name", "")), kind, paper)
    data, __ = server().serving.background.in_own_process(work) if kind == "pdf" else work()
    return download(data, f"angrygrams-season.{kind}")


@routes.put("/api/season")
@acts(200, harmless=("name", "query"))
def choose_events(body: Body) -> dict[str, Any]:
    name, was = season.clean_name(body.required("name", str)), body.optional("was", str)
    server().folder.refresh()
    events, ids = server().folder.summaries(), server().folder.ids_of(body.listed("files", str))
    if was:
        season.existing(events, was)
    changes = season.choose(events, name, ids, name if was is None else was)
    by_file = _by_file({event: [fact] for event, fact in changes.items()})
    if was and was != name and real_event().setup.show.season == was:
        by_file.setdefault(server().serving.real.path.name, []).append(
            ShowChanged({"season": name})
        )
    amend(server().folder, by_file)
    return {"name": name, "query": urlencode({"season": name})}


@routes.post("/api/season/match")
@acts(200)
def correct_match(body: Body) -> None:
    action, result = body.required("action", str), _place(body.required("result", str))
    server().folder.refresh()
    chosen = named(body.text("name"))
    if action == "apart":
        changes = matching.set_apart(chosen, result, secrets.token_hex(8), in_slices)
    elif action == "same":
        changes = matching.same_as(chosen, result, _place(body.required("as", str)), in_slices)
    elif action == "confirm":
        changes = matching.confirm(chosen, result, in_slices)
    else:
        raise BadInput("unknown_action", _("The action is apart, same or confirm."))
    amend(server().folder, _by_file(changes))


def named(name: str) -> season.Season:
    """With no name, the served event's season, or else the latest."""
    events, served = server().folder.summaries(), server().serving.real.origin
    name = season.existing(events, name or season.usual_name(events, served))
    return season.season_of(name, season.members(events, name), in_slices)


def counting_files() -> dict[str, Summary]:
    """By name, with no spare copies."""
    return {f.name: f.summary for f in server().folder.files() if f.summary and not f.spare}


def _place(result: str) -> Place:
    event, __, number = result.rpartition("-")
    if not (event and number.isdecimal() and len(number) < 10):
        message = _("A result is an event's id, a hyphen and a player's number.")
        raise BadInput("wrong_type", message)
    return event, int(number)


def _by_file(amendments: Mapping[str, Sequence[Fact]]) -> dict[str, list[Fact]]:
    files = {summary.id: name for name, summary in counting_files().items()}
    return {files[event]: list(facts) for event, facts in amendments.items()}
