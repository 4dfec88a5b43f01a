"""Teams: who is in which, and their scores."""
