"""Whole events: list them, start or open another, rehearse, erase names, and the bin."""

from pathlib import Path
from typing import Any

from flask import Blueprint

from facilitator import rehearsal
from facilitator.folder import adding, bin
from facilitator.folder.shelf import Filed
from facilitator.refusal import AgainstRules
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.writing import Reply, acts, idempotency_key
from facilitator.web.body import Body, read_bytes
from facilitator.web.site import site
from printables.wording import _, ngettext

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
@acts(201)
def start_new_event(body: Body) -> Answer:
    like = _chosen(body) if body.flag("same_players") else None
    previous = site().venue.start_new_event(key=idempotency_key(), like=like)
    _forget_last_event()
    return {"previous": str(previous)}


@routes.post("/api/events/open")
@acts(200)
def open_event(body: Body) -> Answer:
    venue, name = site().venue, body.required("file", str)
    if body.has("backup"):
        venue.require_no_rehearsal()
        venue.shelf.refresh()
        original = venue.shelf.folder / venue.shelf.find(name, body.optional("id", str)).name
        name = adding.add_backup(venue.shelf, original, body.text("backup"), venue.background)
        venue.open_event(venue.shelf.folder / name)
    else:
        venue.open_event(_chosen(body))
    _forget_last_event()
    return {"file": name, "title": venue.real.event.title}


@routes.post("/api/events/files")
def add_file() -> Reply:
    """It needs no idempotency key: a file that is already here is not added again."""
    access.require(Role.HOST)
    venue = site().venue
    name = adding.add_upload(venue.shelf, read_bytes(adding.LIMIT), venue.background)
    site().push.refresh_history()
    return _as_json(venue.shelf.find(name)), 201


@routes.post("/api/events/bin")
@acts(200)
def put_in_bin(body: Body) -> Answer:
    venue = site().venue
    return {"file": bin.move(*_named(body), venue.shelf, venue.bin)}


@routes.post("/api/events/restore")
@acts(200)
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
@acts(200)
def erase_names(body: Body) -> Answer:
    venue, path = site().venue, _chosen(body)
    try:
        venue.erase_names(path)
    finally:
        if path == venue.real.path:
            site().bundle = None
    venue.shelf.refresh()
    venue.bin.refresh()
    others = [*venue.shelf.files(), *venue.bin.files()]
    named = [filed.name for filed in others if not filed.summary or filed.summary.holds_names]
    note = _("The names are erased from {file} and its backups.", file=path.name)
    erased = venue.shelf.find(path.name).summary
    if any(f.name in named and f.summary and erased and f.summary.id == erased.id for f in others):
        note += " " + _("Another copy of this same event still has them: erase that one too.")
    if named:
        note += " " + ngettext(
            "There are still names in {count} other file under My events.",
            "There are still names in {count} other files under My events.",
            len(named),
        )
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
