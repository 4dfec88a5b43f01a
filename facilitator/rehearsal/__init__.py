"""Sample players and crew, who play a quick event through the real API."""
