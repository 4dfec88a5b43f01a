"""Runs a live Angrygrams event from one laptop."""
