"""What a call to a model endpoint used."""

from typing import NamedTuple

from msgspec import Struct


class Usage(Struct, frozen=True, kw_only=True):
    """One request, whether a first try, a retry or a repair, and however it ended."""

    status: str
    """`ok`, or the reason code of the failure."""
    input_tokens: int = 0
    output_tokens: int = 0
    dollars: float | None = None
    """None when no price is set for the model."""
    estimated: bool = False
    """The endpoint reported no usage, so the tokens were estimated from the text's length."""


class Supply(NamedTuple):
    """What a spending limit allows, in events."""

    rate: float
    """Events a second."""
    saved: float
    """Events that what has been saved up would pay for now."""
