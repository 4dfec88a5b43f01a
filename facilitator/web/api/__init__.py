"""The JSON API, which the screens use too."""
