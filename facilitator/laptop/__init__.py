"""The laptop itself: its addresses, its name on the network, and staying awake."""
