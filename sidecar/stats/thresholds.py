"""The cut on a score that best serves a goal."""

from typing import Literal, NamedTuple

import numpy as np

from sidecar.stats.classification import Bools, Floats

# The top two or three cases are all right by luck too often to promise a precision on them.
LEAST_FLAGGED = 10
_ROUNDING = 1e-9


class Goal(NamedTuple):
    """The best F1, or the most recall at a precision or false-alarm rate of `value`."""

    figure: Literal["f1", "precision", "false_alarm_rate"] = "f1"
    value: float | None = None

    def is_met_by(self, figure: float) -> bool:
        if self.value is None:
            return True
        if self.figure == "precision":
            return figure >= self.value - _ROUNDING
        return figure <= self.value + _ROUNDING


class Cut(NamedTuple):
    threshold: float
    figure: float
    """The goal's figure on the cases that chose the threshold, which flatters it."""
    meets_goal: bool


def choose(labels: Bools, scores: Floats, weights: Floats, goal: Goal) -> Cut:
    """The best threshold from 0 to 1, or the nearest miss. Both labels must occur.

    A case is flagged when its score reaches the threshold, so one above 1 always is.
    """
    levels = np.unique(np.append(np.clip(scores, 0, 1), 1.0))
    # Halfway down to the next level, so that the cut does not sit on a case that chose it.
    thresholds = (levels + np.append(0.0, levels[:-1])) / 2
    order = np.argsort(-scores)
    flagged = np.searchsorted(-scores[order], -thresholds, side="right")
    hits, alarms = (
        np.append(0.0, (weights * side)[order].cumsum())[flagged] for side in (labels, ~labels)
    )
    if goal.figure == "f1":
        figures = 2 * hits / (hits + alarms + weights @ labels)
        best = _last_highest(figures)
        return Cut(float(thresholds[best]), float(figures[best]), True)

    if goal.figure == "precision":
        usable = flagged >= min(LEAST_FLAGGED, flagged.max())
        figures = closeness = np.divide(hits, hits + alarms, np.zeros(len(hits)), where=hits > 0)
    else:
        usable = hits > 0
        figures = alarms / (weights @ ~labels)
        closeness = -figures
    meets = usable & np.array([goal.is_met_by(figure) for figure in figures])
    merit = np.where(meets, hits, -np.inf) if meets.any() else np.where(usable, closeness, -np.inf)
    best = _last_highest(merit)
    return Cut(float(thresholds[best]), float(figures[best]), bool(meets.any()))


def _last_highest(values: Floats) -> int:
    """Of equally good thresholds, the highest raises the fewest alarms."""
    return len(values) - 1 - int(np.argmax(values[::-1]))
