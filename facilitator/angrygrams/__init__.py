"""The rules of Angrygrams. A command reads a `Game`, and returns a fact or refuses."""
