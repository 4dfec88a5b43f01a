"""The pages of an event's results, and a season's table."""
