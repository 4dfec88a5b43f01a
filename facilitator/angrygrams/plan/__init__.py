"""The event's plan, its language, and how long it takes."""
