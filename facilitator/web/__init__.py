"""The server: access, the JSON API, pushes, and one module a screen."""
