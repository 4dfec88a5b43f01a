"""The folder of events, and the one in it that is being served."""
