"""Resident memory of `run` with the llm judge, over a long stream.

python -m benchmarks.memory DATA
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.stream_speed import traffic
from tests.support.endpoint import Endpoint
from tests.support.kafka import KafkaBroker
from tests.support.running import Running


def peak_megabytes(sidecar: Running) -> float:
    status = Path(f"/proc/{sidecar.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--events", type=int, default=500_000)
    args = parser.parse_args()
    with KafkaBroker() as kafka, Endpoint(keep=0) as endpoint, tempfile.TemporaryDirectory() as out:
        topic = kafka.create_topic(3)
        kafka.produce(topic, traffic(args.data, args.events))
        settings = {"judge": "llm", "llm_base_url": endpoint.base_url, "sample_rate": 0.05}
        with Running(kafka.address, topic, results=Path(out, "results"), **settings) as sidecar:
            sizes = []
            for tenth in range(1, 11):
                sidecar.wait_for_records(args.events * tenth // 10, timeout=600)
                sizes.append(sidecar.total("process_resident_memory_bytes") / 1e6)
                print(f"{args.events * tenth // 10:>9,} events  {sizes[-1]:.1f} MB")
            print(sidecar.fates())
            growth = sizes[-1] / sizes[0]
            print(f"peak {peak_megabytes(sidecar):.1f} MB; last tenth / first tenth {growth:.2f}")


if __name__ == "__main__":
    main()
