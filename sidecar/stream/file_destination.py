"""A JSON Lines file whose writes return once they are synced to disk."""

import asyncio
import os
import stat
from pathlib import Path

import structlog

from sidecar.model.errors import UsageError
from sidecar.stream.connection import backoff
from sidecar.stream.records import StreamObserver

log = structlog.get_logger()


class FileDestination:
    """Lines that arrive during one sync share the next, so syncs do not limit throughput."""

    def __init__(self, path: Path, observer: StreamObserver) -> None:
        self._path = path
        self._observer = observer
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._fd = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o640)
        except OSError as error:
            raise UsageError(f"{path}: cannot be written: {error.strerror}.") from None
        self._queue: list[tuple[bytes, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def write(self, key: bytes, *forms: bytes) -> int:
        synced = asyncio.get_running_loop().create_future()
        self._queue.append((forms[0], synced))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await synced
        return 0

    async def aclose(self) -> None:
        if self._flusher is not None:
            await asyncio.wait([self._flusher], timeout=2)
            self._flusher.cancel()
        os.close(self._fd)

    async def _flush(self) -> None:
        delays = backoff()
        while batch := [entry for entry in self._queue if not entry[1].cancelled()]:
            self._queue = []
            try:
                await asyncio.to_thread(self._append, b"".join(line + b"\n" for line, _ in batch))
            except OSError as error:
                self._queue[:0] = batch
                self._observer.trouble("output")
                log.error("cannot write; trying again", file=str(self._path), error=error.strerror)
                await asyncio.sleep(next(delays))
                continue
            for _, synced in batch:
                if not synced.cancelled():
                    synced.set_result(None)
        self._queue = []

    def _append(self, data: bytes) -> None:
        before = os.fstat(self._fd)
        on_disk = stat.S_ISREG(before.st_mode)
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[os.write(self._fd, rest) :]
            if on_disk:
                os.fsync(self._fd)
        except OSError:
            if on_disk:
                os.ftruncate(self._fd, before.st_size)
            raise
