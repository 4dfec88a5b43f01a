"""The rules of Letter Jam. Shuffles and dictionary verdicts are passed in, and kept as facts."""
