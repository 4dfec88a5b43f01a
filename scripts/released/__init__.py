"""Holds the promise that whatever a release offered is still offered."""
