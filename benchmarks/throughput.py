"""Judged events a second with a slow endpoint, against the most that the concurrency allows.

python -m benchmarks.throughput DATA
"""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.stream_speed import traffic
from tests.support.endpoint import Endpoint
from tests.support.kafka import KafkaBroker
from tests.support.running import Running, total

IN_FLIGHT = 256
LATENCY = 1.0


def reading(sidecar: Running) -> tuple[float, float, float]:
    text = sidecar.metrics()
    judged = total(text, "llm_eval_records_total", fate="judged")
    return time.monotonic(), judged, total(text, "process_cpu_seconds_total")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seconds", type=int, default=40)
    args = parser.parse_args()
    with (
        KafkaBroker() as kafka,
        Endpoint(delay=LATENCY, keep=0) as endpoint,
        tempfile.TemporaryDirectory() as folder,
    ):
        topic = kafka.create_topic(3)
        kafka.produce(topic, traffic(args.data, IN_FLIGHT * (args.seconds + 30)))
        settings = {"judge": "llm", "llm_base_url": endpoint.base_url, "concurrency": IN_FLIGHT}
        with Running(kafka.address, topic, results=Path(folder, "out"), **settings) as sidecar:
            sidecar.wait_for_records(3 * IN_FLIGHT)
            first, slowest = reading(sidecar), 0.0
            while time.monotonic() - first[0] < args.seconds:
                for route in ("/healthz", "/readyz", "/metrics"):
                    asked = time.monotonic()
                    assert sidecar.get(route)[0] == 200
                    slowest = max(slowest, time.monotonic() - asked)
                time.sleep(1)
            seconds, judged, cpu = (b - a for a, b in zip(first, reading(sidecar), strict=True))
    rate = judged / seconds
    print(f"{rate:.1f} judged a second: {rate * LATENCY / IN_FLIGHT:.2f} of what is possible")
    print(f"{cpu / judged * 1000:.2f} ms of CPU an event; slowest route {slowest * 1000:.0f} ms")


if __name__ == "__main__":
    main()
