"""How to reach the Kafka cluster."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator

from sidecar.model.settings import Settings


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


def client_options(settings: ClusterSettings) -> dict[str, Any]:
    return {"bootstrap_servers": list(settings.brokers), "client_id": "rag-eval-sidecar"}
