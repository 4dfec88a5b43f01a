"""Whole events: list them, start or open another, rehearse, erase names, and the bin."""

from pathlib import Path
from typing import Any

from flask import Blueprint

from facilitator import rehearsal
from facilitator.my_events import adding, bin, copies, names_left
from facilitator.my_events.folder import Filed
from facilitator.refusal import AgainstRules
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body, read_bytes
from facilitator.web.routes import Reply, acts, idempotency_key
from facilitator.web.state import site
from printables.wording import _

routes = Blueprint("events_api", __name__)
Answer = dict[str, Any]


@routes.get("/api/events")
def list_events() -> Answer:
    access.require(Role.HOST)
    shelves = {"events": site().venue.shelf, "bin": site().venue.bin}
    for shelf in shelves.values():
        shelf.refresh()
    return {name: list(map(_as_json, shelf.files())) for name, shelf in shelves.items()}


@routes.post("/api/events")
@acts(201, harmless=("previous",))
def start_new_event(body: Body) -> Answer:
    like = _chosen(body) if body.flag("same_players") else None
    previous = site().venue.start_new_event(key=idempotency_key(), like=like)
    _forget_last_event()
    return {"previous": str(previous)}


@routes.post("/api/events/open")
def open_event() -> Reply:
    """The title is left out of the stored answer, which would then count as holding a name."""
    answer, status = _open_event()
    return answer | {"title": site().venue.real.event.title} if status < 400 else answer, status


@acts(200, harmless=("file",))
def _open_event(body: Body) -> Answer:
    venue, name = site().venue, body.required("file", str)
    if body.has("backup"):
        venue.require_no_rehearsal()
        venue.shelf.refresh()
        original = venue.shelf.folder / venue.shelf.find(name, body.optional("id", str)).name
        name = adding.add_backup(venue.shelf, venue.bin, original, body.text("backup"))
        venue.open_event(venue.shelf.folder / name)
    else:
        venue.open_event(_chosen(body))
    _forget_last_event()
    return {"file": name}


@routes.post("/api/events/files")
def add_file() -> Reply:
    """It needs no idempotency key: a file that is already here is not added again."""
    access.require(Role.HOST)
    venue = site().venue
    name = adding.add_upload(venue.shelf, venue.bin, read_bytes(adding.LIMIT))
    site().push.refresh_history()
    return _as_json(venue.shelf.find(name)), 201


@routes.post("/api/events/count")
@acts(200)
def count_this_copy(body: Body) -> None:
    venue = site().venue
    copies.make_count(venue.shelf.find(_chosen(body).name), venue.shelf, venue.bin)


@routes.post("/api/events/bin")
@acts(200, harmless=("file",))
def put_in_bin(body: Body) -> Answer:
    venue = site().venue
    venue.shelf.refresh()
    copies.hand_season_on(venue.shelf.find(*_named(body)), venue.shelf)
    return {"file": bin.move(*_named(body), venue.shelf, venue.bin)}


@routes.post("/api/events/restore")
@acts(200, harmless=("file",))
def take_from_bin(body: Body) -> Answer:
    venue = site().venue
    return {"file": bin.move(*_named(body), venue.bin, venue.shelf)}


@routes.delete("/api/events/bin")
@acts(200)
def delete_for_good(body: Body) -> None:
    bin.delete(*_named(body), site().venue.bin)


@routes.post("/api/rehearsal")
@acts(201)
def rehearse(body: Body) -> None:
    rehearsal.begin(site().venue, site().network.own_url)


@routes.delete("/api/rehearsal")
@acts(200)
def end_rehearsal(body: Body) -> None:
    if site().demo:
        raise AgainstRules("demo", _("This is a demo. Stop it, and start again without --demo."))
    site().venue.end_rehearsal()


@routes.post("/api/erase")
@acts(200, harmless=("file", "still_named", "note"))
def erase_names(body: Body) -> Answer:
    venue, path = site().venue, _chosen(body)
    try:
        venue.erase_names(path)
    finally:
        if path == venue.real.path:
            site().bundle = None
    named = [*names_left.on_shelf(venue.shelf), *names_left.on_shelf(venue.bin)]
    note = _("The names are erased from {file} and its backups.", file=path.name)
    if named:
        note += " " + _("These files may still hold names: {files}.", files=", ".join(named))
    return {"file": path.name, "still_named": named, "note": note}


def _named(body: Body) -> tuple[str, str | None]:
    return body.required("file", str), body.optional("id", str)


def _chosen(body: Body) -> Path:
    """The served event, unless the request names another."""
    site().shelf.refresh()
    return site().shelf.readable(*_named(body)) if body.has("file") else site().venue.real.path


def _forget_last_event() -> None:
    site().bundle = None  # its badges carry that event's names
    site().shelf.refresh()


def _as_json(filed: Filed) -> Answer:
    about: Answer = {"file": filed.name, "open": filed.served, "problem": filed.problem or None}
    if summary := filed.summary:
        about |= {
            "id": summary.id,
            "title": summary.title,
            "date": summary.day.isoformat(),
            "players": summary.head_count,
            "winners": [winner.name for winner in summary.winners],
            "finished": summary.finished,
            "spare": filed.spare,
        }
    return about
