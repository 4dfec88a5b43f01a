"""The routes that answer with a file: results, a season's table, and backups."""

from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Response, request, send_file

from facilitator.export import FORMATS, export, export_season
from facilitator.languages import _
from facilitator.my_events import adding
from facilitator.refusal import BadInput
from facilitator.settings.declared import PAPERS
from facilitator.storage import files
from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.state import Meant, server, writer


@answers("GET /api/export", Role.HOST, Meant.BEING_SET_UP)
def results() -> Response:
    kind, paper = _format_and_paper("csv")
    path = writer().path
    if name := request.args.get("file"):
        server().folder.refresh()
        path = server().folder.readable(name, request.args.get("id"))
    data, __ = server().background.in_own_process(export, path, kind, paper)
    return _download(data, f"angrygrams-results.{kind}")


@answers("GET /api/season", Role.HOST, Meant.REAL)
def season_table() -> Response:
    kind, paper = _format_and_paper("json")
    server().folder.refresh()
    season = server().folder.season_named(request.args.get("name", ""))
    work = partial(export_season, season, kind, paper)
    data, __ = server().background.in_own_process(work) if kind == "pdf" else work()
    return _download(data, f"angrygrams-season.{kind}")


@answers("GET /api/backup", Role.HOST, Meant.REAL)
def backup() -> Response:
    if name := request.args.get("name"):
        return _download(adding.backup_named(writer().path, name).read_bytes(), name)
    with files.saving(), TemporaryDirectory() as folder:
        writer().copy_to(Path(folder, "copy"))
        return _download(Path(folder, "copy").read_bytes(), "backup.angrygrams")


def _format_and_paper(usual_format: str) -> tuple[str, str]:
    kind, paper = request.args.get("format", usual_format), request.args.get("paper", "a4")
    if kind not in FORMATS or paper not in PAPERS:
        raise BadInput("unknown_format", _("The format is csv, json or pdf, on a4 or letter."))
    return kind, paper


def _download(data: bytes, name: str) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
