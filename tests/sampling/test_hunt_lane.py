import random
import tracemalloc
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sidecar.sampling.hunt_lane import HuntLane
from sidecar.sampling.hunt_settings import HuntSettings
from sidecar.sampling.random_lane import draw


def lane(rate=0.05):
    return HuntLane(HuntSettings(rate=rate))


def picks(hunt, risks):
    return [hunt.picks(f"e-{n}", risk) for n, risk in enumerate(risks)]


def uniform(count, low=0.0, high=1.0):
    source = random.Random(count)
    return [source.uniform(low, high) for _ in range(count)]


@pytest.mark.parametrize("rate", [0.01, 0.05, 0.5])
def test_the_riskiest_share_is_picked(rate):
    hunt, risks = lane(rate), uniform(20_000)
    taken = [risk for risk, picked in zip(risks, picks(hunt, risks), strict=True) if picked]
    assert 0.9 * rate < len(taken) / len(risks) < 1.05 * rate
    assert sum(risk > 1 - 1.2 * rate for risk in taken) > 0.95 * len(taken)
    assert 1 - hunt.threshold == pytest.approx(rate, rel=0.3)


def test_a_short_run_catches_its_bad_answers_from_the_first_event():
    risks = [0.8 if n % 20 == 0 else risk for n, risk in enumerate(uniform(100, 0, 0.2))]
    taken = picks(lane(), risks)
    assert taken[0] and sum(taken[::20]) >= 4 and sum(taken) <= 7


def test_a_harmless_first_event_is_not_picked_for_being_the_riskiest_so_far():
    assert not any(picks(lane(), [0.01, 0.02, 0.03, 0.04]))


@pytest.mark.parametrize("risk", [0.02, 1.0])
def test_tied_risks_never_take_more_than_the_rate(risk):
    totals = list(accumulate(picks(lane(), [risk] * 10_000)))
    assert all(total <= max(0.05 * n, 1) for n, total in enumerate(totals, 1))
    assert totals[-1] > 430


def test_ties_do_not_crowd_out_riskier_events():
    risks = [0.9 if value < 0.03 else 0.1 for value in uniform(10_000)]
    taken = picks(lane(), risks)
    assert sum(t for t, r in zip(taken, risks, strict=True) if r == 0.9) > 0.97 * risks.count(0.9)


def test_no_risk_is_never_picked_and_a_rate_of_one_takes_the_rest():
    assert picks(lane(1), [0, 0.1, 0.1, 0.0, 0.01, float("nan")]) == [0, 1, 1, 0, 1, 0]


def test_the_threshold_follows_a_shift_and_the_budget_holds_through_it():
    hunt = lane()
    picks(hunt, uniform(3000, 0, 0.3))
    assert sum(picks(hunt, uniform(1000, 0.6, 1))) <= 50 + 21
    assert hunt.threshold > 0.95
    picks(hunt, uniform(1000, 0, 0.3))
    assert hunt.threshold < 0.3


@given(st.floats(0, 1), st.lists(st.floats(0, 1), max_size=300))
def test_even_ever_rising_risks_keep_to_the_budget(rate, risks):
    assert sum(picks(lane(rate), sorted(risks))) <= rate * len(risks) + 10


def test_memory_does_not_grow_with_the_traffic():
    hunt = lane()
    tracemalloc.start()
    for n in range(30_000):
        hunt.picks("e", n % 997 / 997)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 100_000


def test_a_lane_that_is_off_does_nothing():
    hunt = lane(0)
    assert (hunt.share, hunt.screens("e"), hunt.picks("e", 1), hunt.threshold) == (0, 0, 0, None)


def stream(hunt, seconds, arriving, delay=0.0, screening=0.001, other=0.0001):
    """Each second's delay and share, for one core that is fed `arriving` events a second."""
    history = []
    for _ in range(seconds):
        cost = other + screening * hunt.share
        done = min(1 / cost, (delay + 1) * arriving)
        delay += 1 - done / arriving
        hunt.adjust(delay, done * screening * hunt.share)
        history.append((delay, hunt.share))
    return history


@pytest.mark.parametrize("arriving", [1200, 3000, 8000])
def test_screening_gives_way_until_the_stream_keeps_up_and_then_comes_back(arriving):
    hunt = lane()
    history = stream(hunt, 3000, arriving)
    assert all(share == 1 for _, share in history[:60])
    assert max(delay for delay, _ in history) < 70 and hunt.share < 1
    assert stream(hunt, 300, 100, history[-1][0])[-1][1] == 1


def test_a_slow_judge_alone_does_not_lower_the_share():
    history = stream(lane(), 600, 1000, other=0.003)
    assert history[-1][0] > 300 and {share for _, share in history} == {1}


def test_the_share_never_reaches_zero_and_holds_until_the_stream_has_caught_up():
    hunt = lane()
    for _ in range(100):
        hunt.adjust(1000, 0.9)
    assert hunt.share == 0.01
    hunt.adjust(40, 0.3)
    assert hunt.share == 0.01
    hunt.adjust(5, 0.3)
    assert hunt.share > 0.01


def test_the_screened_subset_is_independent_of_the_random_lane():
    hunt = lane()
    hunt.adjust(100, 0.9)
    sampled = [name for n in range(20_000) if draw("", name := f"e-{n}") < 0.1]
    assert sum(map(hunt.screens, sampled)) / len(sampled) == pytest.approx(hunt.share, abs=0.03)
