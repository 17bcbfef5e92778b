"""Where the stream reads, and how much it takes on at once."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from sidecar.model.settings import Seconds
from sidecar.stream.cluster import ClusterSettings


def check_topic(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9._-]{1,249}", name) or name in (".", ".."):
        raise ValueError("a topic's name has 1 to 249 letters, digits, dots, dashes or underscores")
    return name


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
