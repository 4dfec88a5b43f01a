"""What the routes that answer with a file share."""

from io import BytesIO

from flask import Response, request, send_file

from facilitator.export import FORMATS
from facilitator.languages import _
from facilitator.printing.order import PAPERS
from facilitator.refusal import BadInput


def format_and_paper(usual_format: str) -> tuple[str, str]:
    kind, paper = request.args.get("format", usual_format), request.args.get("paper", "a4")
    if kind not in FORMATS or paper not in PAPERS:
        raise BadInput("unknown_format", _("The format is csv, json or pdf, on a4 or letter."))
    return kind, paper


def download(data: bytes, name: str) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
