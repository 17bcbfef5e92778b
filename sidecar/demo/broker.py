"""An embedded broker: librdkafka's mock cluster, which speaks Kafka's protocol on loopback."""

from collections.abc import Iterator
from contextlib import contextmanager

from sidecar.model.errors import UsageError


@contextmanager
def embedded_broker(topic: str) -> Iterator[str]:
    """Gives the address of a broker that has `topic`."""
    try:
        from confluent_kafka import Producer
    except ImportError:
        raise UsageError(
            "The demo needs its embedded broker. Install rag-eval-sidecar with the `demo` "
            "extra, or run: pip install confluent-kafka"
        ) from None
    # The cluster lives as long as this client does.
    with Producer({"test.mock.num.brokers": 1, "log_level": 3}) as owner:
        broker = next(iter(owner.list_topics(topic, timeout=10).brokers.values()))
        yield f"{broker.host}:{broker.port}"
