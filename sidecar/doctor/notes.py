"""What the doctor reports."""

from typing import Literal, NamedTuple


class Note(NamedTuple):
    level: Literal["ok", "warn", "FAIL"]
    subject: str
    text: str
    details: tuple[str, ...] = ()
    exit_status: int = 0


def ok(subject: str, text: str, *details: str) -> Note:
    return Note("ok", subject, text, details)


def warn(subject: str, text: str, *details: str) -> Note:
    return Note("warn", subject, text, details)


def fail(subject: str, text: str, exit_status: int, *details: str) -> Note:
    return Note("FAIL", subject, text, details, exit_status)
