import pytest

from sidecar import Event
from sidecar.sampling.random_lane import RandomLane, draw
from sidecar.sampling.settings import SampleSettings

EVENTS = [Event(id=f"r-{n}", question="q", answer="a") for n in range(20_000)]


def kept(rate, **settings):
    lane = RandomLane(SampleSettings(**settings))
    return {event.id for event in EVENTS if lane.keeps(event, rate)}


def test_the_share_kept_is_the_rate():
    assert len(kept(0.05)) == pytest.approx(1000, abs=100)
    assert (len(kept(0)), len(kept(1))) == (0, len(EVENTS))


def test_a_higher_rate_keeps_all_that_a_lower_one_does():
    assert kept(0.05) < kept(0.25)


def test_another_salt_is_an_independent_draw():
    assert len(kept(0.5) & kept(0.5, salt="other")) == pytest.approx(5000, abs=250)


def test_the_draw_is_the_same_in_every_process_and_release():
    assert draw("", "r-1") == 0.4481873379217234


@pytest.mark.parametrize(
    ("metadata", "rate"),
    [
        ({"app": "checkout", "tier": 1}, 1.0),
        ({"app": "checkout", "tier": "2"}, 0.5),
        ({"canary": "true"}, 0.0),
        ({"app": ["checkout"]}, 0.05),
        ({}, 0.05),
    ],
)
def test_the_first_rule_that_matches_sets_the_rate(metadata, rate):
    rules = [
        {"match": {"app": "checkout", "tier": "1"}, "rate": 1},
        {"match": {"app": "checkout"}, "rate": 0.5},
        {"match": {"canary": True}, "rate": 0},
    ]
    lane = RandomLane(SampleSettings(rules=rules))
    assert lane.probability(Event(question="q", answer="a", metadata=metadata)) == rate
