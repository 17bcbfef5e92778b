"""The stream: poll, hand each record over, and commit what is finished."""

import asyncio
import time
from functools import partial

import structlog

from sidecar.stream.backlog import Backlog
from sidecar.stream.jobs import Jobs
from sidecar.stream.member import GroupMember
from sidecar.stream.offsets import OffsetTracker
from sidecar.stream.records import Handler, Partition, StreamObserver
from sidecar.stream.settings import StreamSettings

log = structlog.get_logger()

_POLL_INTERVAL = 1.0
_COMMIT_INTERVAL = 1.0
_LAG_INTERVAL = 1.0


class Stream:
    """Delivers every record at least once, with at most `max_jobs` unfinished at a time."""

    def __init__(
        self,
        settings: StreamSettings,
        handler: Handler,
        backlog: Backlog,
        observer: StreamObserver,
        max_jobs: int,
    ) -> None:
        self._settings = settings
        self._handler = handler
        self._observer = observer
        self._member = GroupMember(settings, observer)
        self._tracker = OffsetTracker()
        self._jobs = Jobs(max_jobs, self._fail)
        self._backlog = backlog
        self._committed: dict[Partition, int] = {}
        self._committing = asyncio.Lock()
        self._stop = asyncio.Event()
        self._error: BaseException | None = None
        self._feeding = False
        self._paused = False

    @property
    def ready(self) -> bool:
        """It is in its group, and knows where each of its partitions starts."""
        return self._feeding and len(self._committed) == len(self._tracker.partitions)

    @property
    def unready_because(self) -> str | None:
        return None if self.ready else "not in its consumer group"

    def stop(self) -> None:
        """Make `run` finish the work in hand, commit it and return."""
        self._feeding = False
        self._stop.set()

    async def run(self) -> None:
        loops = (self._read(), self._keep_committing(), self._keep_measuring())
        tasks = [asyncio.create_task(loop) for loop in loops]
        for task in tasks:
            task.add_done_callback(self._loop_ended)
        try:
            await self._stop.wait()
            await self._drain()
        finally:
            await self._jobs.drain(0)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._member.leave()
        if self._error:
            raise self._error

    async def _read(self) -> None:
        await self._member.join(self._assigned, self._revoked)
        polled_at = 0.0
        while True:
            self._feed()
            if self._backlog.waiting and time.monotonic() - polled_at < _POLL_INTERVAL:
                # A pause throws away what the client has fetched ahead, so wait a little first.
                await self._jobs.wait_for_one(_POLL_INTERVAL)
                continue
            # Keep polling while paused: a silent member is dropped from the group.
            self._paused = bool(self._backlog.waiting)
            timeout = 0 if self._paused else _POLL_INTERVAL
            batch = await self._member.poll(timeout, paused=self._paused)
            for partition, records in batch.items():
                self._backlog.polled(partition, records)
            if batch and self._backlog.unmeasured:
                # So that the first draws already know how much lies behind these records.
                await self._measure()
            polled_at = time.monotonic()
            # A poll that finds records fetched ahead does not yield to the jobs.
            await asyncio.sleep(0)

    def _feed(self) -> None:
        jobs, handler = self._jobs, self._handler
        while self._feeding and self._backlog.waiting:
            partition, records = next(iter(self._backlog.waiting.items()))
            while records:
                if jobs.full:
                    return
                # Taken off only afterwards, so that an exception leaves it uncommitted.
                record = records[0]
                if (job := handler(record)) is not None:
                    ticket = self._tracker.begin(partition, record.offset)
                    jobs.start(job, len(record.value or b""), partial(self._tracker.finish, ticket))
                records.popleft()
            del self._backlog.waiting[partition]

    def _assigned(self, partitions: list[Partition]) -> None:
        self._reset(partitions)
        self._feeding = not self._stop.is_set()
        log.info("joined the group", partitions=[f"{p.topic}:{p.number}" for p in partitions])

    async def _revoked(self) -> None:
        await self._drain()
        self._reset([])

    def _reset(self, partitions: list[Partition]) -> None:
        self._tracker.assign(partitions)
        self._backlog.assign(partitions, self._member.partition_count())
        self._committed = {}

    async def _drain(self) -> None:
        self._feeding = False
        if abandoned := await self._jobs.drain(self._settings.drain_timeout):
            self._observer.trouble("drain")
            log.warning("drain timed out; these records will be read again", records=abandoned)
        await self._commit()

    async def _keep_committing(self) -> None:
        while True:
            await asyncio.sleep(_COMMIT_INTERVAL if self.ready else 0.1)
            if self._feeding and not await self._commit():
                await asyncio.sleep(_COMMIT_INTERVAL)

    async def _commit(self) -> bool:
        async with self._committing:
            committed = self._committed
            safe = await self._safe_offsets()
            moved = {p: offset for p, offset in safe.items() if committed.get(p) != offset}
            if moved and not await self._member.commit(moved):
                return False
            committed.update(moved)
            return True

    async def _safe_offsets(self) -> dict[Partition, int]:
        safe = {}
        for partition in self._tracker.partitions:
            position = await self._member.position(partition)
            if position is not None and self._tracker.holds(partition):
                waiting = self._backlog.waiting.get(partition)
                unhandled = waiting[0].offset if waiting else position
                safe[partition] = self._tracker.safe_offset(partition, unhandled)
                self._backlog.progressed(partition, safe[partition], position)
        return safe

    async def _keep_measuring(self) -> None:
        while True:
            await asyncio.sleep(_LAG_INTERVAL)
            waiting = sum(map(len, self._backlog.waiting.values()))
            self._observer.backlog(len(self._jobs) + waiting, self._paused)
            await self._measure()

    async def _measure(self) -> None:
        held = self._tracker.partitions
        ends = await self._member.end_offsets(held) if held else None
        for partition, end in (ends or {}).items():
            self._backlog.measured(partition, end)
        await self._safe_offsets()
        self._observer.lag(self._backlog.lags())

    def _loop_ended(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        self._error = self._error or error
        self.stop()
