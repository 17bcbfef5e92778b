"""Where outputs go: `kafka:TOPIC`, or the path of a JSON Lines file."""

from pathlib import Path
from typing import Protocol

from sidecar.stream.cluster import ClusterSettings
from sidecar.stream.records import StreamObserver
from sidecar.stream.settings import check_topic

KAFKA_PREFIX = "kafka:"


class Destination(Protocol):
    async def write(self, key: bytes, *forms: bytes) -> int:
        """Store the first of `forms` that fits, and return its index once it is safe.

        A fault that can pass is retried for as long as it lasts.
        """

    async def aclose(self) -> None: ...


def topic_of(destination: str) -> str | None:
    """The topic that a destination names, or None for a file."""
    if destination.startswith(KAFKA_PREFIX):
        return check_topic(destination.removeprefix(KAFKA_PREFIX))
    return None


def open_destination(
    destination: str, cluster: ClusterSettings, observer: StreamObserver
) -> Destination:
    from sidecar.stream.file_destination import FileDestination
    from sidecar.stream.topic_destination import TopicDestination

    if topic := topic_of(destination):
        return TopicDestination(topic, cluster, observer)
    return FileDestination(Path(destination).expanduser(), observer)
