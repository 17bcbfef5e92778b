"""Confluent's wire format: which schema wrote a record, and where its payload starts."""

from uuid import UUID

from sidecar.model.event import Rejected

SchemaId = int | UUID

HEADER = "__value_schema_id"
MAGIC_BYTES = (b"\x00", b"\x01")
_LENGTHS = {b"\x00": 5, b"\x01": 17}


def unframe(value: bytes, header: bytes | None) -> tuple[SchemaId, bytes] | Rejected:
    """The header wins, as in Confluent's own readers, and leaves the whole value as payload."""
    frame = header or value
    length = _LENGTHS.get(frame[:1])
    if length is None or len(frame) < length:
        place = f"the {HEADER} header" if header else "the record's start"
        detail = f"{place} is neither byte 0 and a 4-byte schema id, nor byte 1 and a 16-byte GUID"
        return Rejected("invalid_framing", detail)
    name = frame[1:length]
    schema_id = int.from_bytes(name, signed=True) if length == 5 else UUID(bytes=name)
    return schema_id, value if header else value[length:]
