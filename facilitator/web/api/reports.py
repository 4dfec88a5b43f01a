"""What can be read or downloaded: state, standings, exports and backups."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response, request

from facilitator import export as exporter
from facilitator.my_events import adding
from facilitator.public.view import View
from facilitator.storage import files
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.downloads import download, format_and_paper
from facilitator.web.routes import scoped_key
from facilitator.web.state import event, now, server, writer
from facilitator.web.turns import in_slices

routes = Blueprint("reports_api", __name__)


@routes.get("/api/state")
def state() -> dict[str, Any]:
    return View(event()).state_json(now())


@routes.get("/api/standings")
def standings() -> Response:
    staff = access.caller().role is not Role.GUEST
    text = server().staff_standings if staff else server().guest_standings
    with server().standings_turns.take():
        pieces = text.pieces(event(), in_slices)
    length = {"Content-Length": str(sum(map(len, pieces)))}
    # Sent outside the turn, which a slow reader would otherwise keep from the rest.
    return Response(in_slices(pieces), headers=length, mimetype="application/json")


@routes.get("/api/answers")
def has_answered() -> dict[str, bool]:
    """Lets a screen that heard nothing find out, without doing the thing now."""
    key = scoped_key(request.args.get("call", ""), request.args.get("key", ""))
    return {
        "answered": any(
            one.has_answered(key) for one in (server().serving.real, server().serving.on_show)
        )
    }


@routes.get("/api/export")
def export() -> Response:
    access.require(Role.HOST)
    kind, paper = format_and_paper("csv")
    path = writer().path
    if name := request.args.get("file"):
        server().folder.refresh()
        path = server().folder.readable(name, request.args.get("id"))
    data, __ = server().serving.background.in_own_process(exporter.export, path, kind, paper)
    return download(data, f"angrygrams-results.{kind}")


@routes.get("/api/backup")
def backup() -> Response:
    access.require(Role.HOST)
    if name := request.args.get("name"):
        return download(adding.backup_named(writer().path, name).read_bytes(), name)
    with files.saving(), TemporaryDirectory() as folder:
        writer().copy_to(Path(folder, "copy"))
        return download(Path(folder, "copy").read_bytes(), "backup.angrygrams")
