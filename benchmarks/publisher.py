"""What `publish` costs a request handler, against a bare json.dumps of the same event.

python -m benchmarks.publisher DATA
"""

import argparse
import json
import logging
import random
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import quantiles

from sidecar import Publisher
from tests.support.kafka import KafkaBroker


def measure(name: str, publisher: Publisher, events: list[dict], rate: int, seconds: int) -> None:
    """Each call follows a sleep, as a handler's would, and the two kinds are shuffled together.

    This is wall time, because a wait for the sending thread is what a handler would feel.
    """
    calls = {"dumps": json.dumps, "publish": lambda event: publisher.publish(**event)}
    took = {kind: [] for kind in calls}
    turns = [(kind, event) for event in islice(cycle(events), rate * seconds) for kind in calls]
    random.Random(0).shuffle(turns)
    started, others = time.perf_counter(), time.process_time() - time.thread_time()
    for number, (kind, event) in enumerate(turns):
        time.sleep(max(0, started + number / rate / 2 - time.perf_counter()))
        call, before = calls[kind], time.perf_counter()
        call(event)
        took[kind].append((time.perf_counter() - before) * 1e6)
    background = (time.process_time() - time.thread_time() - others) * 1e6 / (rate * seconds)
    bare, ours = (quantiles(took[kind], n=100) for kind in calls)
    print(
        f"{name}: p50 {ours[49]:.0f} us against {bare[49]:.0f}, "
        f"p99 {ours[98]:.0f} us against {bare[98]:.0f}: ratio {ours[98] / bare[98]:.2f}. "
        f"Sending thread: {background:.0f} us of CPU an event. {publisher.counts}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rate", type=int, default=500, help="events a second")
    parser.add_argument("--seconds", type=int, default=15)
    args = parser.parse_args()
    logging.disable()
    rows = map(json.loads, (args.data / "ragtruth_qa.jsonl").read_bytes().splitlines())
    fields = ("id", "question", "contexts", "answer", "metadata")
    events = [{key: row[key] for key in fields if key in row} for row in rows]
    print(f"mean event: {sum(len(json.dumps(e)) for e in events) // len(events):,} bytes")
    with KafkaBroker() as kafka:
        publisher = Publisher(kafka.address, kafka.create_topic(3))
        measure("broker up", publisher, events, args.rate, args.seconds)
        kafka.stop(kill=True)
        measure("broker down", publisher, events, args.rate, args.seconds)
        publisher.close(0)


if __name__ == "__main__":
    main()
