"""One event: its state, how that is read from its file, and how it is written."""

from facilitator.event.replay import read_event
from facilitator.event.state import Event

__all__ = ["Event", "read_event"]
