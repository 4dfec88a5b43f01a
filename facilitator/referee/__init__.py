"""Advice on words: dictionaries, theme hints, rude words and earlier rulings."""
