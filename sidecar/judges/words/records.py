"""A chunk that is a JSON record, as lines that can be read."""

import json
from collections.abc import Iterator
from typing import NamedTuple

import regex

_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu})|_")
_SAID = {True: "yes", False: "no", None: "unknown"}
_SWITCH = {word: value for value, word in _SAID.items()} | {"true": True, "false": False}
_LONGEST_ROW = 240


class Record(NamedTuple):
    lines: list[str]
    """"key: value" for each field. A small object keeps one line, so its fields stay together."""
    switches: list[tuple[str, bool | None]]
    """The keys whose value is true, false or null, or a word for one of them."""


def read_record(text: str) -> Record | None:
    """None for prose, and for JSON that was cut short."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        parsed = json.loads(
            text,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
            object_pairs_hook=lambda pairs: tuple((_CAMEL_HUMP.sub(" ", k), v) for k, v in pairs),
            strict=False,
        )
    except (ValueError, RecursionError):
        return None
    return Record(list(_lines(parsed)), list(_switches(parsed)))


def _lines(record: object) -> Iterator[str]:
    pending = [("", record)]
    while pending:
        label, value = pending.pop()
        if (row := _row(value)) is not None:
            yield f"{label}: {row}" if label else row
        elif isinstance(value, tuple | list):
            if label:
                yield label
            pending += (
                reversed(value) if isinstance(value, tuple) else [("", v) for v in value[::-1]]
            )


def _row(value: object) -> str | None:
    """A plain value, or a short object or list of them. None for anything larger."""
    if not isinstance(value, tuple | list):
        return _plain(value)
    fields = value if isinstance(value, tuple) else [("", item) for item in value]
    if any(isinstance(item, tuple | list) for _, item in fields):
        return None
    row = ", ".join(f"{key}: {_plain(item)}" if key else _plain(item) for key, item in fields)
    return row or "none" if len(row) <= _LONGEST_ROW else None


def _plain(value: object) -> str:
    return _SAID[value] if value is None or isinstance(value, bool) else str(value)


def _switches(record: object) -> Iterator[tuple[str, bool | None]]:
    pending = [record]
    while pending:
        value = pending.pop()
        if isinstance(value, list):
            pending += value
        elif isinstance(value, tuple):
            pending += [item for _, item in value]
            for key, item in value:
                if not isinstance(item, tuple | list) and _plain(item).lower() in _SWITCH:
                    yield key, _SWITCH[_plain(item).lower()]
