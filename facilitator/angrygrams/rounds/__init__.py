"""The steps of an evening: the draw, each round, and the finale."""
