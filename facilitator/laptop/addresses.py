"""Finds the address by which a phone in the room can reach this laptop."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from facilitator.languages import _
from facilitator.refusal import BadInput

DEFAULT_PORT = 8000
EVERYWHERE = ("0.0.0.0", "::", "")
SHARED_NAME = "angrygrams.local"  # whichever laptop is serving answers to it
_URL_LIMIT = 100
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|^u?tun|^tap|^wg|tailscale|^zt|wsl|vpn", re.I
)
# A network that the laptop makes for guests: Windows' hotspot, or a Mac's Internet Sharing.
_HOTSPOT = re.compile(r"wi-?fi direct|hosted network|^bridge1\d\d$", re.I)
_WINDOWS_HOTSPOT_IP = "192.168.137.1"  # its adapter's name may be translated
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
        hotspot = _is_hotspot(interface)
        return (
            *_remoteness(interface),
            hotspot or not _WIRELESS.search(interface.name),
            not hotspot,
            not interface.ip.startswith("192.168."),
            not ipaddress.ip_address(interface.ip).is_private,
        )

    return sorted(found, key=unlikeliness) or [Interface(_("this laptop"), "127.0.0.1")]


def in_the_room(found: Iterable[Interface]) -> list[str]:
    """The best kind of address there is, so that no phone is sent to a container or a VPN."""
    ranked = rank(found)
    best = (i.ip for i in ranked if _remoteness(i) == _remoteness(ranked[0]))
    return sorted({ip for ip in best if not ipaddress.ip_address(ip).is_loopback})


def _remoteness(interface: Interface) -> tuple[bool, bool, bool]:
    ip = ipaddress.ip_address(interface.ip)
    virtual = bool(_VIRTUAL.search(interface.name)) and not _is_hotspot(interface)
    return ip.is_loopback, virtual, ip.is_link_local


def _is_hotspot(interface: Interface) -> bool:
    switched_on = not ipaddress.ip_address(interface.ip).is_link_local
    named = bool(_HOTSPOT.search(interface.name))
    return interface.ip == _WINDOWS_HOTSPOT_IP or (named and switched_on)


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
    if not (text := typed.strip()):
        raise BadInput("bad_address", _("The address is empty."))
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
        _(
            "{text} is not an address that a phone can open. It should look like "
            "http://192.168.1.20:{port}",
            text=repr(text[:_URL_LIMIT]),
            port=DEFAULT_PORT,
        ),
    )
