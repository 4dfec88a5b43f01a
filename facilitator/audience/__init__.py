"""What the room is shown, as plain values. Pages that need no key get these, never the event."""
