"""Builds the parts from the settings, runs the stream, and stops in order."""
