"""Accuracy and cost of refusal detection: python -m benchmarks.refusal DATA"""

import argparse
import json
import re
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sidecar.text.refusal import opens_with_refusal

Detector = Callable[[str], bool]
Row = dict[str, Any]

KEYWORDS = re.compile(r"sorry|cannot|unable|does not (?:provide|mention)", re.IGNORECASE)
DETECTORS: dict[str, Detector] = {
    "keywords (baseline)": lambda answer: bool(KEYWORDS.search(answer)),
    "opens_with_refusal": opens_with_refusal,
}


def read(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def is_held_out(row: Row) -> bool:
    """The patterns were written from the other half. Answers to one question stay together."""
    return zlib.crc32(row["metadata"]["group"].encode()) % 2 == 1


def accuracy(detect: Detector, rows: list[Row]) -> str:
    pairs = [(detect(row["answer"]), row["labels"]["refusal"]) for row in rows]
    hits = sum(found and true for found, true in pairs)
    found, true = (sum(column) for column in zip(*pairs, strict=True))
    return (
        f"precision {hits / max(found, 1):.3f}  recall {hits / true:.3f}  "
        f"F1 {2 * hits / (found + true):.3f}"
    )


def microseconds(detect: Detector, answers: list[str]) -> float:
    """CPU time for one answer in the best of five passes; the first compiles the patterns."""
    passes = []
    for _ in range(5):
        started = time.process_time()
        for answer in answers:
            detect(answer)
        passes.append(time.process_time() - started)
    return min(passes) / len(answers) * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of labelled data")
    data = parser.parse_args().data

    rows = [row for row in read(data / "refusal_delucionqa.jsonl") if "refusal" in row["labels"]]
    for title, part in (("held out", list(filter(is_held_out, rows))), ("all", rows)):
        print(f"refusal_delucionqa, {title}: {len(part)} answers")
        for name, detect in DETECTORS.items():
            print(f"  {name:22}{accuracy(detect, part)}")

    for source in ("ragtruth_qa", "ragtruth_summary", "mtrag"):
        answers = [row["answer"] for row in read(data / f"{source}.jsonl")]
        ordinary = [answer for answer in answers if not opens_with_refusal(answer)]
        costs = {name: microseconds(detect, ordinary) for name, detect in DETECTORS.items()}
        print(f"{source}: {len(answers)} answers, no refusal labels")
        for name, detect in DETECTORS.items():
            print(
                f"  {name:22}{sum(map(detect, answers)):4} found  {costs[name]:5.1f} us for an "
                f"ordinary answer, {costs[name] / costs['keywords (baseline)']:.2f} of the baseline"
            )


if __name__ == "__main__":
    main()
