"""The two moments at which an event's file is written whole: its birth, and erasing its names."""
