"""The address that this server's QR codes carry, and whether anything has reached it."""

import ipaddress
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from facilitator.languages import _
from facilitator.laptop import addresses


class PortMove(NamedTuple):
    """The app found its port busy as it started."""

    was: int
    keep: Callable[[int], None]  # sets the port for the next start


@dataclass
class Network:
    bound_to: str
    port: int
    given_url: str | None  # from --url, until the host chooses another
    interfaces: list[addresses.Interface] = field(default_factory=addresses.interfaces)
    visitor: str = ""  # the address of the first other device to get through on this network
    name_rival: str = ""  # the address of another laptop that holds the shared name
    name_failed: bool = False  # the shared name cannot be announced
    port_move: PortMove | None = None  # until the host has answered

    @property
    def listens_everywhere(self) -> bool:
        return self.bound_to in addresses.EVERYWHERE

    @property
    def own_url(self) -> str:
        """For the laptop's own browser."""
        return addresses.url_for(
            "127.0.0.1" if self.listens_everywhere else self.bound_to, self.port
        )

    @property
    def name_lost(self) -> bool:
        return bool(self.name_rival) or self.name_failed

    def named_addresses(self) -> list[str]:
        """Those that the shared name should lead to: all being served, and none on loopback."""
        return addresses.in_the_room(
            i for i in self.interfaces if self.listens_everywhere or i.ip == self.bound_to
        )

    def choices(self) -> dict[str, str]:
        """Each host name or IP address, best first, with what to tell the host about it."""
        name = {
            addresses.SHARED_NAME: _("It does not lead to this laptop at the moment.")
            if self.name_lost
            else _("It is the same on any laptop, but some Android phones cannot open it.")
        }
        if not self.listens_everywhere:
            only = {self.bound_to: _("the only address being served")}
            return only | name if self.named_addresses() else only
        found = {
            i.ip: _("{name}; changes from place to place", name=i.name) for i in self.interfaces
        }
        # Earlier events, and their posters, may carry the laptop's own name.
        own = {addresses.local_name(): _("This is the laptop’s own name, which may not answer.")}
        return found | own | name

    def url(self, chosen: str) -> str:
        if self.given_url or "://" in chosen:
            return self.given_url or chosen
        # An address chosen at home is forgotten once the laptop no longer has it.
        choices = self.choices()
        if self.name_lost:
            choices.pop(addresses.SHARED_NAME, None)
        return addresses.url_for(chosen if chosen in choices else next(iter(choices)), self.port)

    def forget_given_url(self) -> None:
        self.given_url = None

    def is_own(self, address: str) -> bool:
        try:
            ip = ipaddress.ip_address(address.removeprefix("::ffff:"))
        except ValueError:  # a proxy may say "unknown"
            return False
        return ip.is_loopback or any(str(ip) == interface.ip for interface in self.interfaces)

    def note_visitor(self, address: str) -> bool:
        """True if it is the first."""
        if self.visitor or not address or self.is_own(address):
            return False
        self.visitor = address
        return True

    def refresh(self) -> bool:
        """Look again, since laptops change network; True if they differ."""
        before, self.interfaces = self.interfaces, addresses.interfaces()
        if addresses.in_the_room(before) != addresses.in_the_room(self.interfaces):
            self.visitor = ""  # what got through at home proves nothing at the venue
        return before != self.interfaces
