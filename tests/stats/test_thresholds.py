import numpy as np
import pytest
from sklearn.metrics import precision_recall_curve, roc_curve

from sidecar.stats import classification as stats
from sidecar.stats.thresholds import Goal, choose


@pytest.mark.parametrize("seed", range(5))
def test_no_point_of_the_curves_serves_a_goal_better(seed):
    random = np.random.default_rng(seed)
    labels, weights = random.random(400) < 0.4, random.uniform(1, 3, 400)
    scores = np.clip(random.normal(0.35 + 0.3 * labels, 0.2), 0, 1).round(2)
    precisions, recalls, _ = precision_recall_curve(labels, scores, sample_weight=weights)
    alarms, hits, _ = roc_curve(labels, scores, sample_weight=weights, drop_intermediate=False)
    for goal, figure, best in [
        (Goal(), stats.f1, max(2 * precisions * recalls / (precisions + recalls))),
        (Goal("precision", 0.8), stats.recall, max(recalls[precisions >= 0.8])),
        (Goal("false_alarm_rate", 0.1), stats.recall, max(hits[alarms <= 0.1])),
    ]:
        cut = choose(labels, scores, weights, goal)
        flagged = scores >= cut.threshold
        assert figure(labels, flagged, weights) == pytest.approx(best)
        assert getattr(stats, goal.figure)(labels, flagged, weights) == pytest.approx(cut.figure)
        assert cut.meets_goal


def test_the_threshold_sits_in_the_middle_of_the_gap():
    labels = np.arange(40) < 20
    assert choose(labels, np.where(labels, 0.9, 0.3), np.ones(40), Goal()).threshold == 0.6


def test_a_lucky_top_few_do_not_reach_a_precision():
    labels = (np.arange(100) < 3) | (np.arange(100) % 2 == 0)
    cut = choose(labels, np.linspace(1, 0, 100), np.ones(100), Goal("precision", 0.9))
    assert not cut.meets_goal and cut.figure < 0.7


def test_cases_that_are_always_flagged_count_against_the_goal():
    labels, scores = np.array([1, 0, 0], bool), np.array([0.9, 2.0, 0.1])
    cut = choose(labels, scores, np.ones(3), Goal("false_alarm_rate", 0.1))
    assert (cut.meets_goal, cut.figure) == (False, 0.5)
