"""From one record to an event, or to the reason why it is none."""

from collections.abc import Sequence

import msgspec

from sidecar.formats.json_values import from_python, parse
from sidecar.formats.mapping_settings import MappingSettings
from sidecar.formats.native import to_event
from sidecar.formats.rejection import RecordError
from sidecar.formats.settings import InputSettings
from sidecar.model.event import Event, Rejected


class Decoder:
    """Bad input never raises, and every event that comes out can be written as JSON again."""

    def __init__(self, settings: InputSettings, mapping: MappingSettings | None = None) -> None:
        self._max_bytes = settings.max_bytes
        self._max_depth = settings.max_depth

    def decode(self, raw: bytes, default_id: str) -> Event | Rejected:
        """Read one record's JSON. `default_id` is for an event that has no id."""
        try:
            return to_event(parse(raw, self._max_bytes, self._max_depth), default_id)
        except RecordError as error:
            return error.rejected

    def shape(
        self,
        value: object,
        default_id: str,
        key: bytes | None = None,
        headers: Sequence[tuple[str, bytes | None]] = (),
    ) -> Event | Rejected:
        """Read a value that `json_values.parse` gave, with its Kafka key and headers if any."""
        try:
            return to_event(value, default_id)
        except RecordError as error:
            return error.rejected

    def convert(self, value: object, default_id: str) -> Event | Rejected:
        """Read a record that is already a Python value. The event shares nothing with it."""
        try:
            event = to_event(from_python(value, self._max_bytes, self._max_depth), default_id)
        except RecordError as error:
            return error.rejected
        try:
            metadata = msgspec.json.encode(event.metadata)
            plain = parse(metadata, self._max_bytes, self._max_depth)
        except RecordError as error:
            return error.rejected
        except (TypeError, ValueError, RecursionError):
            return Rejected("invalid_field", "metadata holds a value that JSON has no form for")
        return msgspec.structs.replace(event, metadata=plain)
