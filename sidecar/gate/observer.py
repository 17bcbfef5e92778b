"""Who hears of a run as it goes."""

from sidecar.gate.outcome import CaseOutcome, Run


class Observer:
    """Override what you need. Everything that an observer is given is redacted."""

    def start(self, name: str, cases: int) -> None:
        """Before the first case."""

    def case(self, outcome: CaseOutcome) -> None:
        """As each case ends, which need not be in the order of the file."""

    def end(self, run: Run | None) -> None:
        """Always follows `start`. `run` is None if the run was cut short."""
