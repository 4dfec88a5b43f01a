"""Building the app, and trying it."""
