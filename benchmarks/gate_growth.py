"""CPU time and memory of a retrieval-only gate at 10,000 cases, against 1,000.

Each run is the whole command with a JSON report, in a process of its own. What a run of one case
costs is taken off both. It needs no data.

python -m benchmarks.gate_growth
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = (1, 1_000, 10_000)
HEAVY = ("onnxruntime", "tokenizers", "openai", "sidecar.judges.words.judge")
COMMAND = f"""
import sys, time
import sidecar.cli.test
from sidecar.cli.main import main
began = time.process_time()  # after the imports, whose cost varies by as much as 1,000 cases take
status = main(["test", sys.argv[1], "--format", "json"])
with open(sys.argv[1] + ".cpu", "w") as file:
    print(time.process_time() - began, file=file)
sys.exit(status or any(name in sys.modules for name in {HEAVY}) and "a model's library was loaded")
"""


def write_cases(path: Path, count: int) -> None:
    draw = random.Random(count)
    with path.open("w") as file:
        for number in range(count):
            pages = [f"page-{n}" for n in draw.sample(range(20), 10)]
            case = {
                "query": f"What does the manual say about topic {number}?",
                "contexts": [{"id": page, "text": f"The text of {page}. " * 20} for page in pages],
                "relevantChunkIds": [f"page-{n}" for n in draw.sample(range(20), 2)],
                "category": f"group {number % 5}",
            }
            print(json.dumps(case), file=file)


def cost(path: Path) -> tuple[float, float]:
    """CPU seconds after the imports, and the peak of resident memory in MiB."""
    child = subprocess.Popen([sys.executable, "-c", COMMAND, path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"the run of {path.name} failed")
    return float(Path(f"{path}.cpu").read_text()), usage.ru_maxrss / 1024


def main() -> None:
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            write_cases(path := Path(folder, f"{size}.jsonl"), size)
            seconds, memory = cost(path)
            costs.append((seconds, memory))
            print(f"{size:>6,} cases: {seconds:5.2f} s of CPU, {memory:4.0f} MiB")
    for name, (base, small, large) in zip(("CPU", "memory"), zip(*costs, strict=True), strict=True):
        print(f"ten times the cases take {(large - base) / (small - base):.1f} times the {name}")


if __name__ == "__main__":
    main()
