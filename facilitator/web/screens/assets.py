"""Scripts, styles and fonts, sent so that poor Wi-Fi carries each once and waits for few."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from flask import Response, abort

from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.state import Meant

_FOLDER = Path(__file__).parents[2] / "static"
# Not from `mimetypes`: Windows' registry may call a script plain text, which browsers refuse.
_KINDS = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
_IMPORT = re.compile(r'^(?:import|import .* from|\} from) "(.+)";', re.MULTILINE)
_DAY = 86400


@answers("GET /static/<path:name>", Role.GUEST, Meant.REAL)
def asset(name: str) -> Response:
    """Under the version's folder it never changes. Style sheets joined by "+" come as one."""
    lasting = name.removeprefix(f"{_version()}/")
    return _send(lasting.split("+"), 365 * _DAY if lasting != name else 0)


@answers("GET /fonts/<name>", Role.GUEST, Meant.REAL)
def font(name: str) -> Response:
    return _send([f"fonts/{name}"], _DAY)


def address(name: str) -> str:
    return f"/static/{_version()}/{name}"


@cache
def imported_by(script: str) -> list[str]:
    """At any depth. Unless the page lists them, a browser finds them one round trip at a time."""
    found = [script]
    for name in found:
        for relative in _IMPORT.findall(_files()[name].decode()):
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            found += [needed] * (needed not in found)
    return found[1:]


def _send(names: list[str], seconds: int) -> Response:
    data = b"".join(_files().get(name) or abort(404) for name in dict.fromkeys(names))
    response = Response(data, mimetype=_KINDS[Path(names[0]).suffix])
    response.cache_control.max_age = seconds
    return response


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _KINDS)
    return {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:10]
