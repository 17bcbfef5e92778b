"""Times as producers write them, to RFC 3339 in UTC."""

import re
from datetime import UTC, datetime, timedelta

from sidecar.formats.rejection import RecordError, wrong_type

_EXPECTED = "an ISO 8601 time, or epoch seconds or milliseconds"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# Nine digits at least, because 20260105 is a date.
_EPOCH_TEXT = re.compile(r"[0-9]{9,13}(\.[0-9]{1,9})?")
# As seconds this is the year 5138, and as milliseconds 1973.
_FIRST_MILLISECONDS = 1e11


def to_rfc3339(value: object) -> str:
    """A time with no zone is taken as UTC. Raises `RecordError`."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise wrong_type("timestamp", _EXPECTED, value)
    try:
        moment = _from_text(value.strip()) if isinstance(value, str) else _from_epoch(value)
    except (ValueError, OverflowError):
        raise RecordError("invalid_field", f"timestamp must be {_EXPECTED}") from None
    whole_milliseconds = moment.microsecond and not moment.microsecond % 1000
    text = moment.isoformat(timespec="milliseconds" if whole_milliseconds else "auto")
    return text.removesuffix("+00:00") + "Z"


def _from_text(text: str) -> datetime:
    if _EPOCH_TEXT.fullmatch(text):
        return _from_epoch(float(text))
    moment = datetime.fromisoformat(text.upper().removesuffix(" UTC"))
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _from_epoch(number: float) -> datetime:
    if abs(number) < _FIRST_MILLISECONDS:
        return _EPOCH + timedelta(seconds=number)
    return _EPOCH + timedelta(milliseconds=number)
