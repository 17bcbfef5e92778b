"""Checks that `run` would work, and says what to do where it would not."""
