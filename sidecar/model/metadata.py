"""Metadata values as text, the form in which rules and labels compare them."""


def scalar_text(value: object) -> str | None:
    """A string, number or boolean as JSON spells it. Anything else has no text."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value) if isinstance(value, str | int | float) else None
