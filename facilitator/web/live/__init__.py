"""Tells the screens that are open when something has changed."""
