"""Letter Jam's cards, notepad, tokens and rules."""
