"""Turns a head count or an event into calls on `printables`."""
