"""What spans events: each one in brief, seasons, and Letter Jam's games."""
