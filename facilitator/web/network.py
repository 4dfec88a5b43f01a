"""The address that this server's QR codes carry, and whether anything has reached it."""

from dataclasses import dataclass, field

from facilitator import addresses


@dataclass
class Network:
    bound_to: str
    port: int
    given_url: str | None  # from --url, until the host chooses another
    interfaces: list[addresses.Interface] = field(default_factory=addresses.interfaces)
    reached: bool = False  # by any device but the laptop

    @property
    def listens_everywhere(self) -> bool:
        return self.bound_to in ("0.0.0.0", "::", "")

    @property
    def own_url(self) -> str:
        """For the laptop's own browser."""
        return addresses.url_for(
            "127.0.0.1" if self.listens_everywhere else self.bound_to, self.port
        )

    def choices(self) -> dict[str, str]:
        """Each host name or IP address, best first, with what to tell the host about it."""
        if not self.listens_everywhere:
            return {self.bound_to: "the only address being served"}
        found = {i.ip: f"{i.name}; changes from place to place" for i in self.interfaces}
        return found | {addresses.local_name(): "the same at any venue; some Android phones fail"}

    def url(self, chosen: str) -> str:
        if self.given_url or "://" in chosen:
            return self.given_url or chosen
        # An address chosen at home is forgotten once the laptop no longer has it.
        choices = self.choices()
        return addresses.url_for(chosen if chosen in choices else next(iter(choices)), self.port)

    def note_visitor(self, address: str) -> None:
        if not self.reached and not addresses.is_loopback(addresses.url_for(address, self.port)):
            self.reached = all(address != interface.ip for interface in self.interfaces)

    def refresh(self) -> bool:
        """Look again, since laptops change network; True if they differ."""
        before, self.interfaces = self.interfaces, addresses.interfaces()
        return before != self.interfaces
