"""The list of themes to come."""
