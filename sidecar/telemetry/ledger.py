"""Counts every record once, by its fate."""

from collections.abc import Collection, Iterator

from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector


class Ledger(Collector):
    """Plain integers, written by one thread: a locked counter would cost the hot path 4%."""

    def __init__(self) -> None:
        self.skipped = self.judged = self.failed = self.rejected = 0

    def enter(self, outcomes: Collection[str | None]) -> None:
        """Count a record by its events' outcomes. With several, trouble is what shows."""
        if "failed" in outcomes:
            self.failed += 1
        elif "rejected" in outcomes:
            self.rejected += 1
        elif any(outcome not in (None, "unjudged") for outcome in outcomes):
            self.judged += 1
        else:
            self.skipped += 1

    def collect(self) -> Iterator[CounterMetricFamily]:
        meaning = "Consumed records, each once, by fate."
        family = CounterMetricFamily("llm_eval_records", meaning, labels=["fate"])
        for fate in ("skipped", "judged", "failed", "rejected"):
            family.add_metric([fate], getattr(self, fate))
        yield family
