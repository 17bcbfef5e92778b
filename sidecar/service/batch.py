"""Evaluates every record of a file, several at once, in bounded memory."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator, Sequence

from sidecar.config.schema import EvaluationSettings
from sidecar.evaluator import Evaluator
from sidecar.formats.decoder import Decoder
from sidecar.formats.files import FileRecord, read_records
from sidecar.formats.records import Pending, RecordReader, Traces
from sidecar.formats.registry_settings import RegistrySettings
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


def file_reader(settings: EvaluationSettings) -> RecordReader:
    # A file holds JSON, so nothing in it waits for a registry.
    return RecordReader(settings.input, settings.mapping, RegistrySettings())


def items_of(record: FileRecord, reader: RecordReader) -> Sequence[Event | Rejected]:
    """What a record holds: one event, or one for each trace that has a model call."""
    content = record.problem or reader.read(record.raw, f"record-{record.number}")
    assert not isinstance(content, Pending)
    return content.items if isinstance(content, Traces) else (content,)


async def score_file(
    path: str, settings: EvaluationSettings, evaluator: Evaluator
) -> AsyncIterator[Result]:
    """One result for each record, or for each of its traces, in the file's order."""
    reader = file_reader(settings)
    judging = asyncio.Semaphore(settings.concurrency)

    async def evaluate(item: Event | Rejected | None, name: str, source: Source) -> Result:
        if item is None:
            reason = "no_model_call: the record's traces hold no answer"
            return Result(id=name, outcome="unjudged", reason=reason, source=source)
        if isinstance(item, Rejected):
            return evaluator.rejected(item, name, source)
        async with judging:
            return await evaluator.evaluate(item, source)

    tasks: deque[asyncio.Task[Result]] = deque()
    try:
        async for record in read_ahead(read_records(path, settings.input)):
            items = items_of(record, reader)
            for index, item in enumerate(items or [None]):
                part = index if len(items) > 1 else None
                source = Source(file=file_label(path), line=record.line, part=part)
                tasks.append(asyncio.create_task(evaluate(item, f"record-{record.number}", source)))
            while tasks and (tasks[0].done() or len(tasks) > settings.concurrency * _READ_AHEAD):
                yield await tasks.popleft()
        while tasks:
            yield await tasks.popleft()
    finally:
        for task in tasks:
            task.cancel()
