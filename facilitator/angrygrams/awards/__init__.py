"""What is handed out: awards, bonuses, penalties and prizes."""
