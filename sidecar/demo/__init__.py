"""Example traffic on an embedded broker."""
