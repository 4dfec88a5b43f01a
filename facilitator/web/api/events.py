"""Whole events: list them, start or open another, rehearse, erase names, and the bin."""

from pathlib import Path
from typing import Any

from flask import Blueprint

from facilitator import rehearsal
from facilitator.languages import _
from facilitator.my_events import adding, bin, copies, names_left
from facilitator.my_events.folder import SavedEvent
from facilitator.refusal import AgainstRules
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body, read_bytes
from facilitator.web.routes import Reply, acts, idempotency_key
from facilitator.web.state import server

routes = Blueprint("events_api", __name__)
Answer = dict[str, Any]


@routes.get("/api/events")
def list_events() -> Answer:
    access.require(Role.HOST)
    folders = {"events": server().serving.folder, "bin": server().serving.bin}
    for folder in folders.values():
        folder.refresh()
    return {name: list(map(_as_json, folder.files())) for name, folder in folders.items()}


@routes.post("/api/events")
@acts(201, harmless=("previous",))
def start_new_event(body: Body) -> Answer:
    like = _chosen(body) if body.flag("same_players") else None
    previous = server().serving.start_new_event(key=idempotency_key(), like=like)
    _forget_last_event()
    return {"previous": str(previous)}


@routes.post("/api/events/open")
def open_event() -> Reply:
    """The title is left out of the stored answer, which would then count as holding a name."""
    answer, status = _open_event()
    return answer | {"title": server().serving.real.event.title} if status < 400 else answer, status


@acts(200, harmless=("file",))
def _open_event(body: Body) -> Answer:
    serving, name = server().serving, body.required("file", str)
    if body.has("backup"):
        serving.require_no_rehearsal()
        serving.folder.refresh()
        original = serving.folder.path / serving.folder.find(name, body.optional("id", str)).name
        name = adding.add_backup(serving.folder, serving.bin, original, body.text("backup"))
        serving.open_event(serving.folder.path / name)
    else:
        serving.open_event(_chosen(body))
    _forget_last_event()
    return {"file": name}


@routes.post("/api/events/files")
def add_file() -> Reply:
    """It needs no idempotency key: a file that is already here is not added again."""
    access.require(Role.HOST)
    serving = server().serving
    name = adding.add_upload(serving.folder, serving.bin, read_bytes(adding.LIMIT))
    server().push.refresh_history()
    return _as_json(serving.folder.find(name)), 201


@routes.post("/api/events/count")
@acts(200)
def count_this_copy(body: Body) -> None:
    serving = server().serving
    copies.make_count(serving.folder.find(_chosen(body).name), serving.folder, serving.bin)


@routes.post("/api/events/bin")
@acts(200, harmless=("file",))
def put_in_bin(body: Body) -> Answer:
    serving = server().serving
    serving.folder.refresh()
    copies.hand_season_on(serving.folder.find(*_named(body)), serving.folder)
    return {"file": bin.move(*_named(body), serving.folder, serving.bin)}


@routes.post("/api/events/restore")
@acts(200, harmless=("file",))
def take_from_bin(body: Body) -> Answer:
    serving = server().serving
    return {"file": bin.move(*_named(body), serving.bin, serving.folder)}


@routes.delete("/api/events/bin")
@acts(200)
def delete_for_good(body: Body) -> None:
    bin.delete(*_named(body), server().serving.bin)


@routes.post("/api/rehearsal")
@acts(201)
def rehearse(body: Body) -> None:
    rehearsal.begin(server().serving, server().network.own_url)


@routes.delete("/api/rehearsal")
@acts(200)
def end_rehearsal(body: Body) -> None:
    if server().demo:
        raise AgainstRules("demo", _("This is a demo. Stop it, and start again without --demo."))
    server().serving.end_rehearsal()


@routes.post("/api/erase")
@acts(200, harmless=("file", "still_named", "note"))
def erase_names(body: Body) -> Answer:
    serving, path = server().serving, _chosen(body)
    try:
        serving.erase_names(path)
    finally:
        if path == serving.real.path:
            server().bundle = None
    named = [*names_left.in_folder(serving.folder), *names_left.in_folder(serving.bin)]
    note = _("The names are erased from {file} and its backups.", file=path.name)
    if named:
        note += " " + _("These files may still hold names: {files}.", files=", ".join(named))
    return {"file": path.name, "still_named": named, "note": note}


def _named(body: Body) -> tuple[str, str | None]:
    return body.required("file", str), body.optional("id", str)


def _chosen(body: Body) -> Path:
    """The served event, unless the request names another."""
    server().folder.refresh()
    return (
        server().folder.readable(*_named(body)) if body.has("file") else server().serving.real.path
    )


def _forget_last_event() -> None:
    server().bundle = None  # its badges carry that event's names
    server().folder.refresh()


def _as_json(saved: SavedEvent) -> Answer:
    about: Answer = {"file": saved.name, "open": saved.served, "problem": saved.problem or None}
    if summary := saved.summary:
        about |= {
            "id": summary.id,
            "title": summary.title,
            "date": summary.day.isoformat(),
            "players": summary.head_count,
            "winners": [winner.name for winner in summary.winners],
            "finished": summary.finished,
            "spare": saved.spare,
        }
    return about
