"""The way of one record: decode, check, sample, judge, write, count."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import structlog
from msgspec.structs import replace

from sidecar.config.schema import Config
from sidecar.evaluator import Evaluator
from sidecar.formats.decoder import Decoder
from sidecar.model.event import Event, Rejected
from sidecar.model.finding import Inspection
from sidecar.model.result import Result, Sample, Source
from sidecar.sampling.random_lane import RandomLane
from sidecar.service.outputs import Outputs
from sidecar.stream.records import Job, Record
from sidecar.telemetry.metrics import Metrics

log = structlog.get_logger()

SAFETY_FLAGS = frozenset({"pii_leak", "secret_leak", "canary", "prompt_injection"})
_LOGGED_CLAIMS = 5
_LOGGED_LENGTH = 300


class Pipeline:
    def __init__(
        self,
        config: Config,
        evaluator: Evaluator,
        outputs: Outputs,
        metrics: Metrics,
        on_result: Callable[[Result], None] | None = None,
    ) -> None:
        self._evaluator = evaluator
        self._outputs = outputs
        self._metrics = metrics
        self._on_result = on_result
        self._decoder = Decoder(config.input, config.mapping)
        self._lane = RandomLane(config.sample)
        self._keep_raw = config.rejected_raw
        self._judging = asyncio.Semaphore(config.concurrency)

    def handle(self, record: Record) -> Job | None:
        """Most records end here, with no task and no result. This is the hot path."""
        if record.value is None:  # a tombstone
            self._metrics.skipped()
            return None
        event = self._decoder.decode(record.value, _origin(record))
        if isinstance(event, Rejected):
            return self._reject(event, record)

        inspection = self._evaluator.inspect(event)
        probability = self._lane.probability(event)
        sampled = self._lane.keeps(event, probability)
        if inspection.findings or inspection.failed:
            self._metrics.inspected(inspection, "random" if sampled else "check")
        if sampled:
            return self._judge(event, inspection, Sample("random", probability), record)
        if inspection.findings and self._outputs.makes_a_case(inspection.flags):
            result = self._evaluator.unjudged(event, inspection, _source(record))
            return self._finish(result, record)
        self._metrics.skipped()
        return None

    def _reject(self, rejection: Rejected, record: Record) -> Job:
        result = self._evaluator.rejected(rejection, _origin(record), _source(record))
        if self._keep_raw and record.value is not None:
            result = replace(result, raw=record.value)
        return self._finish(result, record)

    async def _judge(
        self, event: Event, inspection: Inspection, sample: Sample, record: Record
    ) -> None:
        async with self._judging:
            started = time.monotonic()
            result = await self._evaluator.judge(event, inspection, sample, _source(record))
            self._metrics.judge_took(time.monotonic() - started)
        await self._finish(result, record)

    async def _finish(self, result: Result, record: Record) -> None:
        stamped_at = record.timestamp / 1000 if record.timestamp >= 0 else None
        if result.timestamp is None and stamped_at is not None:
            with suppress(ValueError, OverflowError, OSError):  # a producer can stamp anything
                stamp = datetime.fromtimestamp(stamped_at, UTC).isoformat(timespec="milliseconds")
                result = replace(result, timestamp=stamp.replace("+00:00", "Z"))
        await self._outputs.write(result, _origin(record).encode())
        self._metrics.finished(result, stamped_at)
        _log(result, _origin(record))
        if self._on_result:
            self._on_result(result)


def _origin(record: Record) -> str:
    return f"{record.topic}:{record.partition}:{record.offset}"


def _source(record: Record) -> Source:
    return Source(topic=record.topic, partition=record.partition, offset=record.offset)


def _log(result: Result, origin: str) -> None:
    if result.outcome == "rejected":
        log.warning("record rejected", source=origin, reason=result.reason)
        return
    about = {"id": result.id[:_LOGGED_LENGTH], "source": origin}
    if result.outcome == "failed":
        log.warning("event not judged", **about, reason=result.reason)
    if "low_faithfulness" in result.flags:
        claims = [text[:_LOGGED_LENGTH] for text in result.unsupported_sentences()[:_LOGGED_CLAIMS]]
        faithfulness = result.scores.faithfulness
        log.warning("low faithfulness", **about, faithfulness=faithfulness, unsupported=claims)
    if unsafe := SAFETY_FLAGS.intersection(result.flags):
        log.warning("safety finding", **about, flags=sorted(unsafe))
