"""Measures the real server, each figure beside a baseline from the same run."""
