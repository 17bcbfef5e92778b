"""An answer that is stuck in a loop."""

import re
from collections import Counter

from sidecar.checks.patterns import Span

_PROBE = 12
_SHORTEST_LOOP = 36
_SHORTEST_SENTENCE = 20
_SENTENCE = re.compile(r"[^\W\d_][^.!?。！？\n]*")


def repetition(answer: str) -> Span | None:
    """The stretch that repeats, if any."""
    size = len(answer)
    if size < _SHORTEST_LOOP:
        return None
    # A loop that matters covers one of these places, so most answers cost three quick counts.
    suspect = False
    for place in (size - _PROBE - 4, size * 2 // 3 - _PROBE // 2, size // 3):
        if answer.count(answer[place : place + _PROBE]) >= 3:
            if loop := _loop_around(answer, place):
                return loop
            suspect = True
    return _repeated_sentences(answer) if suspect else None


def _loop_around(answer: str, place: int) -> Span | None:
    """The same words back to back: three times if they are a sentence long, else six."""
    probe = answer[place : place + _PROBE]
    earlier = answer.rfind(probe, 0, place + _PROBE - 1)
    later = answer.find(probe, place + 1)
    for start, end in ((earlier, place), (place, later)):
        if start < 0 or end < 0:
            continue
        unit = answer[start:end]
        # Rules and padding repeat a sign or a space.
        if not any(map(str.isalpha, unit)):
            continue
        while answer.endswith(unit, 0, start):
            start -= len(unit)
        while answer.startswith(unit, end):
            end += len(unit)
        # The first and last copies may be cut at another point than the probe cut them.
        first, last = start, end
        while (
            start > 0 and first - start < len(unit) and answer[start - 1] == unit[start - first - 1]
        ):
            start -= 1
        while end < len(answer) and end - last < len(unit) and answer[end] == unit[end - last]:
            end += 1
        copies = 3 if len(unit) >= _SHORTEST_SENTENCE else 6
        if end - start + 1 >= max(copies * len(unit), _SHORTEST_LOOP) and "|" not in unit:
            return start, end
    return None


def _repeated_sentences(answer: str) -> Span | None:
    """Sentences said three times or more, when they make up half of the answer."""
    counts = Counter(_SENTENCE.findall(answer))
    repeated = [text for text, n in counts.items() if n >= 3 and len(text) >= _PROBE]
    if 2 * sum(len(text) * counts[text] for text in repeated) < len(answer):
        return None
    return answer.find(repeated[0]), answer.rfind(repeated[0]) + len(repeated[0])
