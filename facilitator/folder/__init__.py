"""The folder of the event being served: its other events, and what can be done with them."""
