"""Evaluates every record of a file, several at once, in bounded memory."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator

from sidecar.config.schema import EvaluationSettings
from sidecar.evaluator import Evaluator
from sidecar.formats.decoder import Decoder
from sidecar.formats.files import FileRecord, read_records
from sidecar.model.event import Event, Rejected
from sidecar.model.result import Result, Source

# How far reading may run ahead of the slowest event, in multiples of the concurrency.
_READ_AHEAD = 4


def file_label(path: str) -> str:
    return "<stdin>" if path == "-" else path


def decode_record(record: FileRecord, decoder: Decoder) -> Event | Rejected:
    return record.problem or decoder.decode(record.raw, f"record-{record.number}")


async def read_ahead(records: Iterator[FileRecord]) -> AsyncIterator[FileRecord]:
    """The records, read off the loop so that a slow pipe does not stall calls in flight."""
    while record := await asyncio.to_thread(next, records, None):
        yield record


async def score_file(
    path: str, settings: EvaluationSettings, evaluator: Evaluator
) -> AsyncIterator[Result]:
    """One result for each record, in the file's order."""
    decoder = Decoder(settings.input, settings.mapping)
    judging = asyncio.Semaphore(settings.concurrency)

    async def evaluate(record: FileRecord) -> Result:
        source = Source(file=file_label(path), line=record.line)
        event = decode_record(record, decoder)
        if isinstance(event, Rejected):
            return evaluator.rejected(event, f"record-{record.number}", source)
        async with judging:
            return await evaluator.evaluate(event, source)

    tasks: deque[asyncio.Task[Result]] = deque()
    try:
        async for record in read_ahead(read_records(path, settings.input)):
            tasks.append(asyncio.create_task(evaluate(record)))
            while tasks and (tasks[0].done() or len(tasks) > settings.concurrency * _READ_AHEAD):
                yield await tasks.popleft()
        while tasks:
            yield await tasks.popleft()
    finally:
        for task in tasks:
            task.cancel()
