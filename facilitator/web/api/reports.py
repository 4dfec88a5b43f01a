"""What can be read or downloaded: state, standings, exports and backups."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response, request, send_file

from facilitator import export as exporting
from facilitator.folder import adding
from facilitator.lens import Lens
from facilitator.printing.order import PAPERS
from facilitator.refusal import BadInput
from facilitator.storage import files
from facilitator.web import access, apart
from facilitator.web.access import Role
from facilitator.web.api.writing import scoped_key
from facilitator.web.site import event, ledger, now, site
from facilitator.web.turns import in_slices
from printables.wording import _

routes = Blueprint("reports_api", __name__)


@routes.get("/api/state")
def state() -> dict[str, Any]:
    return Lens(event()).state_json(now())


@routes.get("/api/standings")
def standings() -> Response:
    staff = access.caller().role is not Role.GUEST
    text = site().staff_standings if staff else site().guest_standings
    with site().standings_turns.take():
        pieces = text.pieces(event(), in_slices)
    length = {"Content-Length": str(sum(map(len, pieces)))}
    # Sent outside the turn, which a slow reader would otherwise keep from the rest.
    return Response(in_slices(pieces), headers=length, mimetype="application/json")


@routes.get("/api/answers")
def has_answered() -> dict[str, bool]:
    """Lets a screen that heard nothing find out, without doing the thing now."""
    key = scoped_key(request.args.get("call", ""), request.args.get("key", ""))
    return {
        "answered": any(one.has_answered(key) for one in (site().venue.real, site().venue.ledger))
    }


@routes.get("/api/export")
def export() -> Response:
    access.require(Role.HOST)
    kind, paper = request.args.get("format", "csv"), request.args.get("paper", "a4")
    if kind not in exporting.FORMATS or paper not in PAPERS:
        raise BadInput("unknown_format", _("The format is csv, json or pdf, on a4 or letter."))
    path = ledger().path
    if name := request.args.get("file"):
        site().shelf.refresh()
        path = site().shelf.readable(name, request.args.get("id"))
    data, __ = apart.run(exporting.export, path, kind, paper)
    return _download(data, f"angrygrams-results.{kind}")


@routes.get("/api/backup")
def backup() -> Response:
    access.require(Role.HOST)
    if name := request.args.get("name"):
        return _download(adding.backup_named(ledger().path, name).read_bytes(), name)
    with files.saving(), TemporaryDirectory() as folder:
        ledger().copy_to(Path(folder, "copy"))
        return _download(Path(folder, "copy").read_bytes(), "backup.angrygrams")


def _download(data: bytes, name: str) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
