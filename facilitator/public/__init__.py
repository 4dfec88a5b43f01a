"""What the room may see. Pages that need no key get these values, never the event."""
