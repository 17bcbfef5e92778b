"""Limits on what is read."""

from pydantic import Field

from sidecar.model.settings import Settings


class InputSettings(Settings):
    """The `input` section."""

    max_bytes: int = Field(default=4 * 1024 * 1024, ge=1)
    """A record of more bytes than this is rejected unread."""
    # The ceiling keeps every recursive walk of an event far from Python's recursion limit.
    max_depth: int = Field(default=64, ge=3, le=200)
    """A record whose objects and lists nest deeper than this is rejected."""
