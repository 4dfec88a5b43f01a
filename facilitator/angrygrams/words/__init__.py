"""The words on the score sheet."""
