"""Averages that forget."""

import math


class RecentRate:
    """A recent average of one amount over another, such as events over seconds."""

    def __init__(self, memory: float) -> None:
        self._memory = memory
        self.amount = 0.0
        self.span = 0.0

    def add(self, amount: float, span: float) -> None:
        fading = math.exp(-span / self._memory)
        self.amount = self.amount * fading + amount
        self.span = self.span * fading + self._memory * (1 - fading)
