"""Who is playing: joining, phones, guest lists, and the host's corrections."""
