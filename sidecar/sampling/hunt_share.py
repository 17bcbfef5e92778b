"""How much of the traffic the hunt can afford to screen."""

_BEHIND_SECONDS = 60.0
_CAUGHT_UP_SECONDS = 15.0
# Shares of wall time. A stream that waits for its judge is idle, and screens little.
_MOST_OF_THE_TIME = 0.5
_WORTH_SAVING = 0.1
_NEGLIGIBLE = 0.05
_FALL, _RISE = 0.7, 1.05
_LEAST_SHARE = 0.01
_JITTER_SECONDS = 0.1


class ScreenedShare:
    """Falls fast while screening holds the stream back, and rises slowly afterwards."""

    def __init__(self) -> None:
        self.share = 1.0
        self._delay = 0.0
        self._cut_at = _BEHIND_SECONDS

    def adjust(self, delay: float, load: float) -> None:
        steady = delay <= self._delay + _JITTER_SECONDS
        self._delay = delay
        self._cut_at = max(min(self._cut_at, delay), _BEHIND_SECONDS)
        # Only a stream that is still slipping after a cut is cut again for a smaller load.
        slipping = self.share < 1 and delay > self._cut_at + 1
        if delay > _BEHIND_SECONDS and load >= (_WORTH_SAVING if slipping else _MOST_OF_THE_TIME):
            self.share = max(self.share * _FALL, _LEAST_SHARE)
            self._cut_at = delay
        elif load < _NEGLIGIBLE or (delay < _CAUGHT_UP_SECONDS and steady):
            self.share = min(self.share * _RISE, 1.0)
