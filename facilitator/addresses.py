"""Finds the address by which a phone in the room can reach this laptop."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from facilitator.refusal import BadInput

DEFAULT_PORT = 8000
_URL_LIMIT = 100
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|^u?tun|^tap|^wg|tailscale|^zt|wsl|vpn", re.I
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.I)


class Interface(NamedTuple):
    name: str
    ip: str


def interfaces() -> list[Interface]:
    return rank(
        Interface(adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def rank(found: Iterable[Interface]) -> list[Interface]:
    """The likeliest to be the room's network first, and loopback last."""

    def unlikeliness(interface: Interface) -> tuple[bool, ...]:
        ip = ipaddress.ip_address(interface.ip)
        return (
            ip.is_loopback,
            bool(_VIRTUAL.search(interface.name)),
            ip.is_link_local,
            not _WIRELESS.search(interface.name),
            not interface.ip.startswith("192.168."),
            not ip.is_private,
        )

    return sorted(found, key=unlikeliness) or [Interface("this laptop", "127.0.0.1")]


def local_name() -> str:
    return socket.gethostname().partition(".")[0].lower() + ".local"


def url_for(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        ip = ipaddress.ip_address(host)
        return ip.is_loopback or ip.is_unspecified
    return host.split(".")[-1] == "localhost"


def clean_url(typed: str) -> str:
    """The laptop's address as QR codes carry it: a scheme, a host and perhaps a port."""
    text = typed.strip()
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        host = parts.hostname or ""
        if re.fullmatch(r"[\d.]+|.*:.*", host):
            ipaddress.ip_address(host)
        if (
            parts.scheme in ("http", "https")
            and re.fullmatch(r"[a-z0-9_][a-z0-9_-]*(\.[a-z0-9_-]+)*|[0-9a-f:]+", host)
            and re.fullmatch(r"[!-~]+", text)
            and parts.port != 0
            and parts.path.rstrip("/") in ("", "/join")
            and not (parts.query or parts.fragment or "@" in parts.netloc)
            and len(text) <= _URL_LIMIT
        ):
            return f"{parts.scheme}://{parts.netloc.lower().rstrip(':')}"
    raise BadInput(
        "bad_address",
        f"{text[:_URL_LIMIT]!r} is not an address that a phone can open. "
        f"It should look like http://192.168.1.20:{DEFAULT_PORT}",
    )
