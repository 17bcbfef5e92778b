"""What differs between one installation of the rules and the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

THRESHOLDS: Mapping[str, float] = {
    "minSamples": 30,
    "faithfulness": 0.7,
    "lowFaithfulnessShare": 0.1,
    "drift": 0.01,
    "shareRise": 0.05,
    "unscoredShare": 0.2,
    "rejectedShare": 0.05,
    "delaySeconds": 600,
    "injections": 10,
}


@dataclass(frozen=True)
class Site:
    ruleset: str = "default"
    """A label on every recorded series, so that two copies of the rules never share one."""
    selector: str = ""
    runbook: str = "docs/runbook.md"
    thresholds: Mapping[str, float | str] = field(default_factory=lambda: THRESHOLDS)

    def scraped(self, metric: str, *matchers: str) -> str:
        return select(metric, *matchers, self.selector)

    def recorded(self, name: str, *matchers: str) -> str:
        return select(f"llm_eval:{name}", *matchers, f'ruleset="{self.ruleset}"')


# templates/prometheusrule.yaml fills these in.
CHART = Site("__ruleset__", "__selector__", "__runbook__", {n: f"__{n}__" for n in THRESHOLDS})


def select(metric: str, *matchers: str) -> str:
    inside = ", ".join(filter(None, matchers))
    return f"{metric}{{{inside}}}" if inside else metric


def one_of(label: str, *values: str) -> str:
    return f'{label}=~"{"|".join(values)}"'
