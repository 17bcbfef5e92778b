"""The true rate of a fault, from a judge's flags and people's labels on a draw of each kind.

    true rate = q * P(bad | flagged) + (1 - q) * P(bad | unflagged)

Each share is a ratio of two weighted totals, and each total is drawn from a Gamma distribution
with its mean and variance, after a coin has given one of the two an extra observation. With equal
weights these are the Beta draws of the mid-p interval, which holds up when faults are rare.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidecar.stats.classification import Estimate

Floats = NDArray[np.float64]
_DRAWS = 10_000


class Total(NamedTuple):
    """A sum of weights, and its variance: for independent draws, the sum of their squares."""

    mean: float = 0
    variance: float = 0


class Stratum(NamedTuple):
    """The flagged or the unflagged answers."""

    traffic: Total
    bad: Total = Total()
    """The labelled answers that are bad, each weighed by how many it stands for."""
    good: Total = Total()
    unit: float = 1
    """The weight that one more label would have."""

    @property
    def bad_share(self) -> float:
        return self.bad.mean / ((self.bad.mean + self.good.mean) or 1)


class Prevalence(NamedTuple):
    """A figure is None where it would divide by zero."""

    flag_rate: Estimate
    true_rate: Estimate | None
    precision: Estimate | None
    recall: Estimate | None
    kappa: Estimate | None


def prevalence(flagged: Stratum, unflagged: Stratum, seed: int = 0) -> Prevalence:
    """Figures for all traffic, with 95% intervals. Some stratum must have traffic."""
    random = np.random.default_rng(seed)
    some, rest = flagged.traffic, unflagged.traffic
    either = (some.variance + rest.variance) / (some.mean + rest.mean)
    units = [total.variance / total.mean if total.mean else either for total in (some, rest)]
    draws = _figures(
        _share(random, some, rest, *units),
        *(_share(random, s.bad, s.good, s.unit, s.unit) for s in (flagged, unflagged)),
    )
    shares = (some.mean / (some.mean + rest.mean), flagged.bad_share, unflagged.bad_share)
    values = _figures(*(np.array([share]) for share in shares))
    flag_rate, true_rate, precision, recall, kappa = map(_estimate, values, draws)
    assert flag_rate is not None
    return Prevalence(flag_rate, true_rate, precision if some.mean else None, recall, kappa)


def kappa(both: Floats, judge: Floats, people: Floats) -> Floats:
    """Cohen's kappa, from the shares that both, the judge and people call bad."""
    with np.errstate(invalid="ignore", divide="ignore"):
        return 2 * (both - judge * people) / (judge + people - 2 * judge * people)


def inclusion(weights: Floats, cutoff: float) -> Floats:
    """The chance that an exponential time, at the rate of each weight, comes before `cutoff`."""
    return -np.expm1(-weights * cutoff)


def expanded(weights: Floats, squares: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """What each drawn cluster adds to a total and to its variance (Horvitz and Thompson).

    A cluster has the sum of its members' weights and of their squares. One that was sure to be
    drawn still varies, as its members are themselves a sample.
    """
    return weights / chances, (1 - chances) * (weights / chances) ** 2 + squares / chances


def _share(
    random: np.random.Generator, yes: Total, no: Total, yes_unit: float, no_unit: float
) -> Floats:
    def draw(total: Total, extra: float) -> Floats:
        mean, variance = total.mean + extra, total.variance + extra**2
        if not mean:
            return np.zeros(_DRAWS // 2)
        return random.gamma(mean**2 / variance, variance / mean, _DRAWS // 2)

    part = np.concatenate((draw(yes, yes_unit), draw(yes, 0)))
    rest = np.concatenate((draw(no, 0), draw(no, no_unit)))
    # Shuffled, so that each share tosses its own coin.
    return random.permutation(part / (part + rest))


def _figures(q: Floats, precision: Floats, missed: Floats) -> tuple[Floats, ...]:
    caught = q * precision
    rate = caught + (1 - q) * missed
    with np.errstate(invalid="ignore", divide="ignore"):
        return q, rate, precision, caught / rate, kappa(caught, q, rate)


def _estimate(value: Floats, draws: Floats) -> Estimate | None:
    if not np.isfinite(point := float(value[0])):
        return None
    ordered = np.sort(draws[np.isfinite(draws)])
    low, high = ordered[len(ordered) // 40], ordered[-1 - len(ordered) // 40]
    return Estimate(point, min(float(low), point), max(float(high), point))
