"""The event's plan and its language."""
