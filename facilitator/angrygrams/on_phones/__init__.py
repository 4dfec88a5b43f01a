"""The game on phones, where the laptop holds the bag and referees each fight."""
