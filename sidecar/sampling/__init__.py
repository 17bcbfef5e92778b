"""Decides which events are judged, and with what probability."""
