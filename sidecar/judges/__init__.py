"""The judges: each is one async call from an event to a verdict."""
