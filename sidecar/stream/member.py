"""A member of the consumer group: aiokafka's consumer, with every wait bounded."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any

import structlog
from aiokafka import AIOKafkaConsumer, ConsumerRebalanceListener, TopicPartition
from aiokafka.errors import KafkaError

from sidecar.stream.cluster import client_options
from sidecar.stream.connection import backoff, stop_client
from sidecar.stream.records import Partition, Record, StreamObserver
from sidecar.stream.settings import StreamSettings

log = structlog.get_logger()

_MAX_RECORDS = 500
_FETCH_BYTES = 8 * 1024 * 1024
_REQUEST_TIMEOUT = 4.0


class _Listener(ConsumerRebalanceListener):  # type: ignore[misc]  # aiokafka has no types
    def __init__(
        self, assigned: Callable[[list[Partition]], None], revoked: Callable[[], Awaitable[None]]
    ) -> None:
        self._assigned = assigned
        self._revoked = revoked

    def on_partitions_assigned(self, assigned: Collection[TopicPartition]) -> None:
        self._assigned(sorted(Partition(*partition) for partition in assigned))

    async def on_partitions_revoked(self, revoked: Collection[TopicPartition]) -> None:
        await self._revoked()


class GroupMember:
    def __init__(self, settings: StreamSettings, observer: StreamObserver) -> None:
        self._settings = settings
        self._observer = observer
        self._consumer: Any = None

    async def join(
        self, assigned: Callable[[list[Partition]], None], revoked: Callable[[], Awaitable[None]]
    ) -> None:
        """Wait for the brokers, however long that takes, and ask to join the group."""
        for delay in backoff():
            self._consumer = self._new_consumer()
            try:
                await self._consumer.start()
                break
            except (KafkaError, OSError) as error:
                await self.leave()
                self._trouble("connect", "waiting for Kafka", error)
                await asyncio.sleep(delay)
        self._consumer.subscribe(self._settings.topic, listener=_Listener(assigned, revoked))

    async def leave(self) -> None:
        consumer, self._consumer = self._consumer, None
        if consumer is not None:
            await stop_client(consumer)

    def partition_count(self) -> int:
        """Of all the topics that the group reads."""
        topics = self._consumer.subscription() if self._consumer else ()
        return sum(len(self._consumer.partitions_for_topic(topic) or ()) for topic in topics)

    async def poll(self, timeout: float, *, paused: bool) -> dict[Partition, list[Record]]:
        """The next records. Cancel this only to leave: it disables aiokafka's idle timer."""
        consumer = self._consumer
        # Set on every poll, because a rebalance clears pauses.
        if paused:
            consumer.pause(*consumer.assignment())
        else:
            consumer.resume(*consumer.paused())
        try:
            batch = await consumer.getmany(timeout_ms=timeout * 1000, max_records=_MAX_RECORDS)
        except KafkaError as error:
            self._trouble("fetch", "could not read from Kafka", error)
            await asyncio.sleep(1)
            return {}
        return {Partition(*partition): records for partition, records in batch.items()}

    async def position(self, partition: Partition) -> int | None:
        """The offset after the last record polled, markers included, if it is known yet."""
        try:
            async with asyncio.timeout(0):
                return int(await self._consumer.position(TopicPartition(*partition)))
        except (TimeoutError, KafkaError):
            return None

    async def commit(self, offsets: Mapping[Partition, int]) -> bool:
        """Try to commit. Failing is safe: the records are only read again."""
        try:
            async with asyncio.timeout(_REQUEST_TIMEOUT):
                await self._consumer.commit({TopicPartition(*p): o for p, o in offsets.items()})
        except (TimeoutError, KafkaError) as error:
            self._trouble("commit", "could not commit", error)
            return False
        return True

    async def end_offsets(self, partitions: Collection[Partition]) -> dict[Partition, int] | None:
        """Asked of the broker, because the consumer's high-water mark freezes while paused."""
        try:
            async with asyncio.timeout(_REQUEST_TIMEOUT):
                ends = await self._consumer.end_offsets([TopicPartition(*p) for p in partitions])
        except (TimeoutError, KafkaError) as error:
            self._trouble("lag", "could not measure lag", error)
            return None
        return {Partition(*partition): end for partition, end in ends.items()}

    def _new_consumer(self) -> Any:
        settings = self._settings
        # The group waits this long for each member to drain and commit.
        rebalance_timeout = settings.drain_timeout + 15
        return AIOKafkaConsumer(
            **client_options(settings),
            group_id=settings.group,
            enable_auto_commit=False,
            auto_offset_reset="earliest" if settings.from_beginning else "latest",
            isolation_level="read_committed",
            fetch_max_bytes=_FETCH_BYTES,
            session_timeout_ms=int(settings.session_timeout * 1000),
            heartbeat_interval_ms=int(settings.session_timeout * 200),
            rebalance_timeout_ms=int(rebalance_timeout * 1000),
            request_timeout_ms=int((rebalance_timeout + 5) * 1000),
        )

    def _trouble(self, kind: str, message: str, error: Exception) -> None:
        self._observer.trouble(kind)
        brokers = ",".join(self._settings.brokers)
        log.warning(message, brokers=brokers, error=str(error) or type(error).__name__)
