from sidecar.stream.offsets import OffsetTracker
from sidecar.stream.records import Partition

P = Partition("t", 0)


def tracking(*offsets):
    tracker = OffsetTracker()
    tracker.assign([P])
    return tracker, [tracker.begin(P, offset) for offset in offsets]


def test_a_slow_record_holds_back_the_commit_of_later_ones():
    tracker, (slow, quick) = tracking(3, 7)
    tracker.finish(quick)
    assert tracker.safe_offset(P, 10) == 3
    tracker.finish(slow)
    assert tracker.safe_offset(P, 10) == 10


def test_a_completion_from_an_earlier_assignment_is_ignored():
    tracker, (stale,) = tracking(3)
    tracker.assign([P])
    tracker.begin(P, 3)
    tracker.finish(stale)
    assert tracker.safe_offset(P, 4) == 3
