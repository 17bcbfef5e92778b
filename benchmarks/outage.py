"""Resident memory while the endpoint hangs and traffic goes on, against that before the outage.

python -m benchmarks.outage DATA
"""

import argparse
import time
from itertools import islice
from pathlib import Path

from benchmarks.stream_speed import traffic
from tests.support.endpoint import HANG, Endpoint, valid
from tests.support.kafka import KafkaBroker
from tests.support.running import Running
from tests.support.tools import wait_until

PER_SECOND = 200
_STEP = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--minutes", type=int, default=10)
    args = parser.parse_args()
    events = traffic(args.data, PER_SECOND * 60 * (args.minutes + 2))
    with KafkaBroker() as kafka, Endpoint(keep=0) as endpoint:
        topic = kafka.create_topic(3)
        settings = {"judge": "llm", "llm_base_url": endpoint.base_url, "sample_rate": 0.05}

        def minute(name: str) -> float:
            started = time.monotonic()
            for step in range(_STEP, 61, _STEP):
                kafka.produce(topic, islice(events, PER_SECOND * _STEP))
                time.sleep(max(0, started + step - time.monotonic()))
            size = sidecar.total("process_resident_memory_bytes") / 1e6
            delay = sidecar.total("llm_eval_delay_seconds")
            print(f"{name:<10} {size:6.1f} MB  delay {delay:3.0f} s  {sidecar.fates()}", flush=True)
            return size

        with Running(kafka.address, topic, **settings) as sidecar:
            before = minute("healthy")
            endpoint.script(HANG)
            during = [minute(f"hung {n + 1}") for n in range(args.minutes)]
            endpoint.script(valid)
            minute("healthy")
            written = sum(kafka.end_offsets(topic).values())
            wait_until(lambda: sum(sidecar.fates().values()) == written, "the ledger", 120)
    print(f"most during the outage / before it: {max(during) / before:.2f}")
    print(f"last minute / first minute of it: {during[-1] / during[0]:.2f}")


if __name__ == "__main__":
    main()
