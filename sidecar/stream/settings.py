"""Where the stream reads, and how much it takes on at once."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from sidecar.model.settings import Seconds, Settings


def check_topic(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9._-]{1,249}", name) or name in (".", ".."):
        raise ValueError("a topic's name has 1 to 249 letters, digits, dots, dashes or underscores")
    return name


def _split_brokers(values: tuple[str, ...]) -> tuple[str, ...]:
    brokers = tuple(part.strip() for value in values for part in value.split(",") if part.strip())
    for broker in brokers:
        match = re.fullmatch(r"(?:[\w.-]+|\[[0-9A-Fa-f:.]+\])(?::(\d{1,5}))?", broker)
        if not match or int(match[1] or 0) > 65535:
            raise ValueError("each broker is HOST:PORT, with no scheme, such as kafka:9092")
    return brokers


class ClusterSettings(Settings):
    brokers: Annotated[tuple[str, ...], AfterValidator(_split_brokers)] = ()
    """Kafka's bootstrap servers, as HOST:PORT, separated by commas."""


class StreamSettings(ClusterSettings):
    topic: tuple[Annotated[str, AfterValidator(check_topic)], ...] = ()
    """The topic of events. Repeat it to read several."""
    group: str = Field(default="rag-eval-sidecar", min_length=1)
    """The consumer group. Replicas with one name share the partitions."""
    from_beginning: bool = False
    """Where the group has no offset yet, start at the oldest record and not the newest."""
    drain_timeout: Seconds = 20
    """Seconds that work in hand gets to finish, on SIGTERM and when partitions move."""
    session_timeout: Annotated[float, Field(ge=1)] = 10
    """Seconds of silence after which Kafka gives a replica's partitions to the others."""
