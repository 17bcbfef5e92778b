"""Sends a file's records to a topic."""

from collections.abc import AsyncIterator, Iterator
from itertools import chain

from sidecar.checks.redaction import Redactor
from sidecar.config.schema import Config
from sidecar.formats.files import FileRecord, read_records
from sidecar.model.errors import UsageError
from sidecar.model.event import Rejected
from sidecar.service.batch import file_label, file_reader, items_of
from sidecar.stream.publisher import topic_writer

_BATCH_RECORDS = 500
_BATCH_BYTES = 4 * 1024 * 1024


async def publish_file(path: str, config: Config, topic: str) -> AsyncIterator[str | None]:
    """For each record, None once Kafka has it, or why it was not sent."""
    reader, redactor = file_reader(config), Redactor(config.redaction)
    batches = _batches(read_records(path, config.input))
    # Read before connecting, so that a wrong path is not reported as a Kafka problem.
    if (first := next(batches, None)) is None:
        raise UsageError(f"{file_label(path)}: holds no records.")
    async with topic_writer(config, topic) as writer:
        for batch in chain([first], batches):
            events = []
            for record in batch:
                items = items_of(record, reader)
                if len(items) == 1 and isinstance(items[0], Rejected):
                    yield f"{file_label(path)}:{record.line}: {redactor.scrub(items[0].detail)}"
                else:
                    events.append(record)
            fitted = await writer.send([record.raw for record in events])
            for record, fits in zip(events, fitted, strict=True):
                place = f"{file_label(path)}:{record.line}"
                yield None if fits else f"{place}: larger than the topic's max.message.bytes."


def _batches(records: Iterator[FileRecord]) -> Iterator[list[FileRecord]]:
    batch: list[FileRecord] = []
    size = 0
    for record in records:
        batch.append(record)
        size += len(record.raw)
        if len(batch) >= _BATCH_RECORDS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
