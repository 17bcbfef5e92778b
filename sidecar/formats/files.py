"""The records of a file, streamed."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct

from sidecar.formats.encodings import as_utf8_lines
from sidecar.formats.settings import InputSettings
from sidecar.formats.splitting import Splitter
from sidecar.model.errors import UsageError
from sidecar.model.event import Rejected

_BLOCK_BYTES = 64 * 1024


class FileRecord(Struct, frozen=True):
    """One record as the file has it. Whether it is an event is for the decoder to say."""

    line: int
    """Where it starts, counted from 1."""
    number: int
    """Its place among the file's records, counted from 1."""
    raw: bytes
    """Its JSON, broken or not. Empty when there is a `problem`."""
    problem: Rejected | None = None
    """Why the reader has no bytes to give."""


def read_records(path: str, settings: InputSettings) -> Iterator[FileRecord]:
    """Read JSON Lines, a JSON array or a run of objects. `-` is standard input.

    A file that cannot be opened raises `UsageError` at the call, before any record is asked for.
    """
    blocks = _blocks(path)
    next(blocks)
    return (
        FileRecord(line, number, piece)
        if isinstance(piece, bytes)
        else FileRecord(line, number, b"", piece)
        for number, (line, piece) in enumerate(Splitter(as_utf8_lines(blocks), settings), 1)
    )


def _blocks(path: str) -> Iterator[bytes]:
    """The first block is empty, and says that the file is open."""
    try:
        with nullcontext(_standard_input()) if path == "-" else Path(path).open("rb") as file:
            yield b""
            # read1 hands over what a pipe has so far, where read would wait for a whole block.
            read = getattr(file, "read1", file.read)
            while block := read(_BLOCK_BYTES):
                yield block
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else "it is not readable"
        name = "standard input" if path == "-" else path
        raise UsageError(f"cannot read {name}: {cause}") from None


def _standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise UsageError("cannot read standard input: it is closed")
    return sys.stdin.buffer
