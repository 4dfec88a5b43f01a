"""One module a screen, and what their templates share."""
