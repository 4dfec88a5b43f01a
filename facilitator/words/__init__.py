"""The referee's reference books: dictionary, meanings, themes and the family-safe list."""
