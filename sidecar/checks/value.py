"""A sensitive value found in a text."""

from typing import NamedTuple

NUMBER = "number"
"""The kind of digits that are sensitive only if the event shows elsewhere what they are."""


class Value(NamedTuple):
    """Finders give offsets into folded text; `Scanner` turns them into code points."""

    start: int
    end: int
    kind: str
    """The name of its check, or `NUMBER`."""
    key: str
    """The same for every way of writing the value."""
