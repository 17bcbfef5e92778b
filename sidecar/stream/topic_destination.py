"""A Kafka topic whose writes return once all in-sync replicas have them."""

import asyncio
from typing import Any

import structlog
from aiokafka import AIOKafkaProducer
from aiokafka.errors import KafkaError, MessageSizeTooLargeError, RecordListTooLargeError

from sidecar.stream.cluster import ClusterSettings, client_options
from sidecar.stream.connection import backoff, stop_client
from sidecar.stream.records import StreamObserver

log = structlog.get_logger()

TOO_LARGE = (MessageSizeTooLargeError, RecordListTooLargeError)


async def start_producer(cluster: ClusterSettings) -> Any:
    producer = AIOKafkaProducer(
        **client_options(cluster),
        acks="all",
        request_timeout_ms=10_000,
        # Above any usual topic limit, so that the topic decides what fits.
        max_request_size=32 * 1024 * 1024,
    )
    try:
        await producer.start()
    except BaseException:
        await stop_client(producer)
        raise
    return producer


class TopicDestination:
    def __init__(self, topic: str, cluster: ClusterSettings, observer: StreamObserver) -> None:
        self._topic = topic
        self._cluster = cluster
        self._observer = observer
        self._producer: Any = None
        self._starting = asyncio.Lock()

    async def write(self, key: bytes, *forms: bytes) -> int:
        delays = backoff()
        while True:
            try:
                return await self._send_first_that_fits(key, forms)
            except (KafkaError, OSError) as error:
                self._observer.trouble("output")
                log.error("cannot write; trying again", topic=self._topic, error=str(error))
                await asyncio.sleep(next(delays))

    async def aclose(self) -> None:
        if self._producer is not None:
            await stop_client(self._producer)

    async def _send_first_that_fits(self, key: bytes, forms: tuple[bytes, ...]) -> int:
        async with self._starting:
            if self._producer is None:
                self._producer = await start_producer(self._cluster)
        try:
            await self._producer.send_and_wait(self._topic, forms[0], key)
        except TOO_LARGE:
            # The broker refuses a whole batch, so the culprit may have been a neighbour.
            for index, form in enumerate(forms):
                try:
                    await self._send_alone(key, form)
                    return index
                except TOO_LARGE:
                    if index == len(forms) - 1:
                        raise
        return 0

    async def _send_alone(self, key: bytes, value: bytes) -> None:
        batch = self._producer.create_batch()
        batch.append(key=key, value=value, timestamp=None)
        partition = min(await self._producer.partitions_for(self._topic))
        await (await self._producer.send_batch(batch, self._topic, partition=partition))
