"""What every answer gets: its headers and compression, and a refusal's JSON or page."""

import gzip
import re
from typing import Any

from flask import Response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from facilitator.languages import _, voice
from facilitator.refusal import Refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'{sockets}; form-action 'self'; base-uri 'none'; "
    "frame-src 'self'; frame-ancestors {framers}"
)
# The Host header is anyone's to write, and a policy has no way to name an IPv6 address.
_PLAIN_HOST = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?")
_COMPRESSION = {
    "text/html": 1,
    "text/css": 6,
    "text/javascript": 6,
}  # pages are made far more often
_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}


def _policy() -> str:
    """Safari 15 does not count the page's own socket as 'self'."""
    name = request.headers.get("Host", "")
    sockets = f" ws://{name} wss://{name}" if _PLAIN_HOST.fullmatch(name) else ""
    framers = "'self'" if request.path == "/wall" else "'none'"  # for the console's picture
    return _POLICY.format(sockets=sockets, framers=framers)


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers["Content-Security-Policy"] = _policy()
    if response.mimetype == "text/html":
        response.headers["Content-Language"] = voice.get().code
    response.headers.setdefault("Cache-Control", "no-store")
    if response.status_code == 429:
        refusal = (response.get_json(silent=True) or {}).get("error", {})
        response.headers["Retry-After"] = str(refusal.get("retry_after", 60))
    return response


def compress(response: Response) -> Response:
    """A large room's pages shrink tenfold, which matters on poor Wi-Fi."""
    level = None if response.direct_passthrough else _COMPRESSION.get(response.mimetype or "")
    if level and (response.content_length or 0) > 500 and request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), level))
        response.headers.update({"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
    return response


def refuse(refusal: Refusal) -> ResponseReturnValue:
    return _error(refusal.as_json(), refusal.status)


def refuse_http(error: HTTPException) -> ResponseReturnValue:
    messages = {404: _("There is nothing at this address."), 500: _("The laptop hit a fault.")}
    status = error.code or 500
    code = error.name.lower().replace(" ", "_")
    return _error(Refusal(code, messages.get(status, f"{error.name}.")).as_json(), status)


def _error(answer: dict[str, Any], status: int) -> ResponseReturnValue:
    followed_link = "application/xhtml+xml" in request.headers.get("Accept", "")  # to a download
    if request.path.startswith("/api/") and not followed_link:
        return answer, status
    needs_key = status in (401, 403, 429)
    return render_template(
        "shared/sign_in.html" if needs_key else "shared/error.html", **answer
    ), status
