"""Reads a guest list, however it was saved, and finds the names in it."""
