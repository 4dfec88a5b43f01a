"""Each kind of file that a guest list comes in, read into rows of text."""
