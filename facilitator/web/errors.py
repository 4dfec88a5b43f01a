"""Turns a refusal into JSON for the API, or a page for a person."""

from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from facilitator.languages import _
from facilitator.refusal import Refusal


def refuse(refusal: Refusal) -> ResponseReturnValue:
    return _error(refusal.as_json(), refusal.status)


def refuse_http(error: HTTPException) -> ResponseReturnValue:
    messages = {404: _("There is nothing at this address."), 500: _("The laptop hit a fault.")}
    status = error.code or 500
    code = error.name.lower().replace(" ", "_")
    return _error(Refusal(code, messages.get(status, f"{error.name}.")).as_json(), status)


def _error(answer: dict[str, Any], status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return answer, status
    needs_key = status in (401, 403, 429)
    return render_template(
        "shared/sign_in.html" if needs_key else "shared/error.html", **answer
    ), status
