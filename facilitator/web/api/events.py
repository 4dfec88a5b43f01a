"""Whole events: list them, start or open another, rehearse, erase names, and the bin."""

from pathlib import Path
from typing import Any

from msgspec import UNSET, UnsetType

from facilitator.languages import _
from facilitator.my_events import adding, bin, copies, names_left
from facilitator.my_events.folder import SavedEvent
from facilitator.my_events.succession import Asked
from facilitator.refusal import AgainstRules
from facilitator.rehearsal import crew
from facilitator.web.access import Role
from facilitator.web.fields import read_bytes
from facilitator.web.routes import Reply, acts, answers, idempotency_key, scoped_key
from facilitator.web.state import Meant, server

Answer = dict[str, Any]


def _title() -> Answer:
    """It is not stored with an answer, which would then count as holding a name."""
    return {"title": server().serving.real.event.title}


@answers("GET /api/events", Role.HOST, Meant.REAL)
def list_events() -> Answer:
    folders = {"events": server().serving.folder, "bin": server().serving.bin}
    for folder in folders.values():
        folder.refresh()
    return {name: list(map(_as_json, folder.files())) for name, folder in folders.items()}


@acts("POST /api/events", 201, harmless=("previous",))
def start_new_event(
    *,
    same_players: bool = False,
    file: str | UnsetType = UNSET,
    id: str | None = None,
    title: str | None = None,
) -> Answer:
    like = _chosen(file, id) if same_players else None
    asked = Asked(idempotency_key(), scoped_key("POST /api/events", ""))
    previous = server().serving.start_new_event(asked, like, title)
    _forget_last_event()
    return {"previous": str(previous)}


@acts("POST /api/events/open", harmless=("file",), added=_title)
def open_event(*, file: str, id: str | None = None, backup: str | None = None) -> Answer:
    serving = server().serving
    if backup is None:
        serving.open_event(_chosen(file, id))
    else:
        serving.require_no_rehearsal()
        serving.folder.refresh()
        original = serving.folder.path / serving.folder.find(file, id).name
        file = adding.add_backup(serving.folder, serving.bin, original, backup)
        serving.open_event(serving.folder.path / file)
    _forget_last_event()
    return {"file": file}


@answers("POST /api/events/files", Role.HOST, Meant.REAL, upload=True)
def add_file() -> Reply:
    """It needs no idempotency key: a file that is already here is not added again."""
    serving = server().serving
    name = adding.add_upload(serving.folder, serving.bin, read_bytes(adding.LIMIT))
    server().push.refresh_history()
    return _as_json(serving.folder.find(name)), 201


@acts("POST /api/events/count")
def count_this_copy(*, file: str | UnsetType = UNSET, id: str | None = None) -> None:
    serving = server().serving
    copies.make_count(serving.folder.find(_chosen(file, id).name), serving.folder, serving.bin)


@acts("POST /api/events/bin", harmless=("file",))
def put_in_bin(*, file: str, id: str | None = None) -> Answer:
    serving = server().serving
    serving.folder.refresh()
    copies.hand_season_on(serving.folder.find(file, id), serving.folder)
    return {"file": bin.move(file, id, serving.folder, serving.bin)}


@acts("POST /api/events/restore", harmless=("file",))
def take_from_bin(*, file: str, id: str | None = None) -> Answer:
    serving = server().serving
    return {"file": bin.move(file, id, serving.bin, serving.folder)}


@acts("DELETE /api/events/bin")
def delete_for_good(*, file: str, id: str | None = None) -> None:
    bin.delete(file, id, server().serving.bin)


@acts("POST /api/rehearsal", 201)
def rehearse(*, letters: str | None = None) -> None:
    crew.begin(server().serving, server().network.own_url, letters)


@acts("DELETE /api/rehearsal")
def end_rehearsal() -> None:
    if server().demo:
        raise AgainstRules("demo", _("This is a demo. Stop it, and start again without --demo."))
    server().serving.end_rehearsal()


@acts("POST /api/erase", harmless=("file", "still_named", "note"))
def erase_names(*, file: str | UnsetType = UNSET, id: str | None = None) -> Answer:
    serving, path = server().serving, _chosen(file, id)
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


def _chosen(file: str | UnsetType, event_id: str | None) -> Path:
    """The served event, unless the request names another. Even an `id` alone must be right."""
    folder = server().folder
    folder.refresh()
    return folder.readable(server().serving.real.path.name if file is UNSET else file, event_id)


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
