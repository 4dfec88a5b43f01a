"""Seasons: the table, the choice of events, and the host's corrections of who is who."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from facilitator.event.setup import ShowChanged
from facilitator.fact import Fact
from facilitator.languages import _
from facilitator.my_events.amending import amend
from facilitator.refusal import BadInput
from facilitator.seasons import matching, season
from facilitator.seasons.people import Place
from facilitator.web.fields import needed
from facilitator.web.routes import acts
from facilitator.web.state import real_event, server
from facilitator.web.turns import in_slices


@acts("PUT /api/season", harmless=("name", "query"))
def choose_events(*, name: str, files: list[str], was: str | None = None) -> dict[str, Any]:
    name = season.clean_name(name)
    server().folder.refresh()
    events, ids = server().folder.summaries(), server().folder.ids_of(files)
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


@acts("POST /api/season/match")
def correct_match(*, result: str, action: str, name: str = "", as_: str | None = None) -> None:
    place = _place(result)
    server().folder.refresh()
    chosen = server().folder.season_named(name)
    if action == "apart":
        changes = matching.set_apart(chosen, place, secrets.token_hex(8), in_slices)
    elif action == "same":
        changes = matching.same_as(chosen, place, _place(needed("as", as_)), in_slices)
    elif action == "confirm":
        changes = matching.confirm(chosen, place, in_slices)
    else:
        raise BadInput("unknown_action", _("The action is apart, same or confirm."))
    amend(server().folder, _by_file(changes))


def _place(result: str) -> Place:
    event, __, number = result.rpartition("-")
    if not (event and number.isdecimal() and len(number) < 10):
        message = _("A result is an event's id, a hyphen and a player's number.")
        raise BadInput("wrong_type", message)
    return event, int(number)


def _by_file(amendments: Mapping[str, Sequence[Fact]]) -> dict[str, list[Fact]]:
    files = {summary.id: name for name, summary in server().folder.counting_files().items()}
    return {files[event]: list(facts) for event, facts in amendments.items()}
