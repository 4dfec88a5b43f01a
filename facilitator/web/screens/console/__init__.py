"""The host's console: its table of pages, what each is given, and the controls beside them."""
