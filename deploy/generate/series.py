"""Input series for promtool, from a description of the traffic. There is a sample each minute."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from deploy.generate.records import SUMS
from deploy.generate.site import select

Series = dict[str, str]
Answer = float | str
"""A faithfulness, or an outcome that has none."""

_POWERS = {"W": (1, 0), "Y": (1, 1), "A": (2, 0), "B": (2, 1), "C": (2, 2)}


class Phase(NamedTuple):
    minutes: int
    answers: Mapping[Answer, float]
    """How many of each a minute."""
    weight: float = 1
    restart: bool = False


def series(metric: str, values: str, **labels: str) -> Series:
    labels = {"job": "rag", "instance": "a", **labels}
    matchers = (f'{name}="{value}"' for name, value in labels.items())
    return {"series": select(metric, *matchers), "values": values}


def replica(*phases: Phase, start: int = 0, **labels: str) -> Iterator[Series]:
    """The quality counters of a replica that is first scraped at minute `start`."""

    def counter(name: str, power: int, worth: Callable[[Answer], float], **more: str) -> Series:
        values, total = [f"_x{start} 0" if start else "0"], 0.0
        for minutes, answers, weight, restart in phases:
            step = weight**power * sum(count * worth(each) for each, count in answers.items())
            total = 0 if restart else total
            values.append(f"{total + step:.10g}+{step:.10g}x{minutes - 1}")
            total += step * minutes
        return series(f"llm_eval_{name}_total", " ".join(values), **labels, **more)

    for term, (i, j) in _POWERS.items():
        yield counter(f"score_{SUMS[term]}", i, partial(_power, j), score="faithfulness")
    for power, name in ((1, "weight"), (2, "weight_squared")):
        for outcome in ("scored", "refusal", "no_context", "failed"):
            yield counter(f"outcome_{name}", power, partial(_is, outcome), outcome=outcome)
        for flag, limit in (("low_faithfulness", 0.5), ("unsupported_claim", 1)):
            yield counter(f"flag_{name}", power, partial(_below, limit), flag=flag)


def _power(exponent: int, answer: Answer) -> float:
    return 0 if isinstance(answer, str) else answer**exponent


def _is(outcome: str, answer: Answer) -> bool:
    return outcome == (answer if isinstance(answer, str) else "scored")


def _below(limit: float, answer: Answer) -> bool:
    return not isinstance(answer, str) and answer < limit
