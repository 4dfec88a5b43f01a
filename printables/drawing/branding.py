"""What makes a sheet one event's own."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Branding:
    title: str = ""
    logo: bytes = field(default=b"", repr=False)  # a PNG
    date: str = ""  # as it is to be printed


UNBRANDED = Branding()
