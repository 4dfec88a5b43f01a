"""What screens and scripts read: the state, the standings, results, seasons and backups."""

from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from flask import Response, request, send_file

from facilitator.export import FORMATS, export, export_season, usual_format
from facilitator.languages import _
from facilitator.my_events import adding
from facilitator.public.view import View
from facilitator.refusal import BadInput
from facilitator.settings.declared import PAPERS
from facilitator.storage import files
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import answers, scoped_key
from facilitator.web.state import Meant, event, now, server, writer
from facilitator.web.turns import in_slices


@answers("GET /api/state", Role.GUEST, Meant.ON_SHOW)
def state() -> dict[str, Any]:
    return View(event()).state_json(now())


@answers("GET /api/standings", Role.GUEST, Meant.ON_SHOW)
def standings() -> Response:
    with server().standings_turns.take():
        view = View(event(), staff=access.caller().role is not Role.GUEST)
        teams, players = view.teams_json(), view.standings_json(in_slices)
        # Ten times as fast as Flask's own, which would hold up a word in a large room.
        text = msgspec.json.encode({"players": players, "teams": teams})
    return Response(text, mimetype="application/json")


@answers("GET /api/answers", Role.GUEST, Meant.REAL)
def has_answered() -> dict[str, bool]:
    """Lets a screen that heard nothing find out, without doing the thing now."""
    key = scoped_key(request.args.get("call", ""), request.args.get("key", ""))
    serving = server().serving
    return {"answered": serving.real.has_answered(key) or serving.on_show.has_answered(key)}


@answers("GET /api/export", Role.HOST, Meant.USUALLY_REAL)
def results() -> Response:
    part = request.args.get("part", "all")
    kind, paper = _format_and_paper(usual_format(part))
    path = writer().path
    if name := request.args.get("file"):
        server().folder.refresh()
        path = server().folder.readable(name, request.args.get("id"))
    data, __ = server().background.in_own_process(export, path, kind, paper, part)
    return _download(data, f"angrygrams-{'results' if part == 'all' else part}.{kind}")


@answers("GET /api/season", Role.HOST, Meant.REAL)
def season_table() -> Response:
    kind, paper = _format_and_paper("json")
    server().folder.refresh()
    season = server().folder.season_named(request.args.get("name", ""))
    work = partial(export_season, season, kind, paper)
    data, __ = server().background.in_own_process(work) if kind in ("pdf", "xlsx") else work()
    return _download(data, f"angrygrams-season.{kind}")


@answers("GET /api/backup", Role.HOST, Meant.REAL)
def backup() -> Response:
    if name := request.args.get("name"):
        return _download(adding.backup_named(writer().path, name).read_bytes(), name)
    with files.saving(), TemporaryDirectory() as folder:
        writer().copy_to(Path(folder, "copy"))
        return _download(Path(folder, "copy").read_bytes(), "backup.angrygrams")


def _format_and_paper(usual: str) -> tuple[str, str]:
    kind, paper = request.args.get("format", usual), request.args.get("paper", "a4")
    if kind not in FORMATS or paper not in PAPERS:
        raise BadInput(
            "unknown_format", _("The format is csv, json, pdf or xlsx, on a4 or letter.")
        )
    return kind, paper


def _download(data: bytes, name: str) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
