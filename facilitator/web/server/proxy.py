"""Decides whether to believe what a request says about the proxy that it came through."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from facilitator.laptop.network import Network

_FORWARDED = ("HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO", "HTTP_X_FORWARDED_HOST")
_WITH_PORT = re.compile(r"([\d.]+):\d+|\[(.+)\](?::\d+)?")


def guarded(app: WSGIApplication, network: Network, behind_proxy: bool) -> WSGIApplication:
    def direct(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        for header in _FORWARDED:
            environ.pop(header, None)  # Socket.IO's origin check would believe them from anyone
        return app(environ, start)

    def tidied(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        # Some proxies say "wss" for a socket, or add a port, which would dodge the rate limits.
        secure = environ["wsgi.url_scheme"].lower() in ("https", "wss")
        environ["wsgi.url_scheme"] = "https" if secure else "http"
        if found := _WITH_PORT.fullmatch(environ["REMOTE_ADDR"]):
            environ["REMOTE_ADDR"] = found[1] or found[2]
        return direct(environ, start)

    forwarded = ProxyFix(tidied, x_for=1, x_proto=1, x_host=1)

    def either(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        # Where the whole room can reach the port, a guest could pose as the proxy.
        trusted = not network.listens_everywhere or network.is_own(environ["REMOTE_ADDR"])
        return (forwarded if trusted else direct)(environ, start)

    return either if behind_proxy else direct
