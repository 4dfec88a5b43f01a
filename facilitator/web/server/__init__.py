"""Runs the app: its socket, a proxy in front of it, and the work that it does unasked."""
