"""Whether the gauges can be believed with ten times more traffic than budget.

Each run is an hour of bursty traffic through the real pipeline, on a virtual clock. The baseline
keeps the probability fixed, so that what the budget cannot cover falls out of the queue.

python -m benchmarks.shedding
"""

import argparse
from statistics import fmean
from unittest.mock import patch

from sidecar.sampling.shedding import Shedder
from tests.support.simulation import TOKENS, bursty_traffic, simulate

CALLS_PER_MINUTE = 15
LIMITS = {
    "calls a minute": {"llm_calls_per_minute": CALLS_PER_MINUTE},
    "tokens a day": {"llm_tokens_per_day": CALLS_PER_MINUTE * 1440 * sum(TOKENS)},
}


def report(name: str, limit: dict[str, int], runs: int) -> None:
    covered, errors, used, failed = [], [], [], []
    for seed in range(runs):
        traffic = bursty_traffic(seed, 3600, 10 * CALLS_PER_MINUTE / 60)
        run = simulate(traffic, limit | {"sample_salt": str(seed)})
        mean, standard_error = run.estimate()
        errors.append(mean - fmean(not is_bad for _, is_bad in traffic))
        covered.append(abs(errors[-1]) <= 1.96 * standard_error)
        used.append(len(run.calls) / (CALLS_PER_MINUTE * len(run.delays) / 60))
        failed.append(len(run.failed) / len(run.results))
    print(
        f"{name:<28} covered {sum(covered)} of {runs}  bias {fmean(errors):+.4f}  "
        f"mean error {fmean(map(abs, errors)):.4f}  overdue {fmean(failed):.1%}  "
        f"budget used {fmean(used):.0%} (most {max(used):.0%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    runs = parser.parse_args().runs
    for name, limit in LIMITS.items():
        report(name, limit, runs)
    with patch.object(Shedder, "update"):
        report("baseline: fixed probability", LIMITS["calls a minute"], max(runs // 10, 1))


if __name__ == "__main__":
    main()
