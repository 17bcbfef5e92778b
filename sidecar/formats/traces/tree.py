"""The steps of one trace, and which lies inside which."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from sidecar.formats.traces.step import Step


class Tree:
    def __init__(self, steps: Iterable[Step]) -> None:
        # By id, since an exporter that retries may send a span twice.
        self._by_id = {step.span.id: step for step in steps}
        self.steps = sorted(self._by_id.values(), key=lambda step: step.span.end)
        """In the order in which they ended."""
        children = defaultdict(list)
        for step in self.steps:
            children[step.span.parent_id].append(step)
        self._downwards = [
            step for step in self.steps if self._parent(step) is None and step.span.is_entry
        ]
        for step in self._downwards:
            self._downwards.extend(children.pop(step.span.id, ()))

    @property
    def is_whole(self) -> bool:
        """Whether every step leads up to an entry. The other methods are for whole trees."""
        return len(self._downwards) == len(self.steps)

    def inside(self, is_outer: Callable[[Step], bool]) -> set[str]:
        """The span ids of the steps that lie, at any depth, within such a step."""
        found: set[str] = set()
        for step in self._downwards:
            parent = self._parent(step)
            if parent is not None and (parent.span.id in found or is_outer(parent)):
                found.add(step.span.id)
        return found

    def around(self, step: Step) -> list[Step]:
        """The steps that it lies within, outermost first."""
        outer = []
        while (parent := self._parent(step)) is not None:
            outer.append(step := parent)
        return outer[::-1]

    def _parent(self, step: Step) -> Step | None:
        return self._by_id.get(step.span.parent_id)
