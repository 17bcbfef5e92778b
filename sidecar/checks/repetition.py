"""An answer that is stuck in a loop."""

import re
from collections import Counter
from collections.abc import Callable

from sidecar.checks.patterns import Span

_PROBE = 12
_SHORTEST_LOOP = 36
_SHORTEST_SENTENCE = 20
# Sentences are counted over this much of the end, which is where a model gets stuck.
_TAIL = 100_000
_STOPS = "\n!?。！？."
_STOP = re.compile(f"[{_STOPS}]")
_REACH = 40
_MARKERS = "0123456789 \t\r-*•#>()[]"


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
            suspect = suspect or _sentence_recurs(answer, place)
    return _repeated_sentences(answer) if suspect else None


def _sentence_recurs(answer: str, place: int) -> bool:
    """Tells a repeated sentence from a term that several sentences share."""
    before = _STOP.split(answer[max(place - _REACH, 0) : place])[-1]
    first, *others = _STOP.split(answer[place : place + _REACH])
    pieces = (piece.lstrip(_MARKERS) for piece in (before + first, *others[:2]))
    return any(len(piece) >= _PROBE and answer.count(piece) >= 3 for piece in pieces)


def _loop_around(answer: str, place: int) -> Span | None:
    """The same words back to back: three times if they are a sentence long, else six."""
    probe = answer[place : place + _PROBE]
    earlier = answer.rfind(probe, 0, place + _PROBE - 1)
    later = answer.find(probe, place + 1)
    for start, end in ((earlier, place), (place, later)):
        if start >= 0 and end >= 0 and (loop := _loop_of(answer, start, end)):
            return loop
    return None


def _loop_of(answer: str, start: int, end: int) -> Span | None:
    unit = answer[start:end]
    half = (len(unit) - 1) // 2
    # However three copies are cut, half of one lies before or after these two.
    if not (answer.startswith(unit[:half], end) or answer.endswith(unit[-half:], 0, start)):
        return None
    # Rules, padding and the rows of a table repeat by design.
    if "|" in unit or not any(map(str.isalpha, unit[:_TAIL])):
        return None
    before = _longest(lambda n: answer.endswith(answer[start - n : start], 0, end), start)
    after = _longest(lambda n: answer.startswith(answer[end : end + n], start), len(answer) - end)
    copies = 3 if len(unit) >= _SHORTEST_SENTENCE else 6
    if before + len(unit) + after + 1 >= max(copies * len(unit), _SHORTEST_LOOP):
        return start - before, end + after
    return None


def _longest(holds: Callable[[int], bool], most: int) -> int:
    least = 0
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if holds(middle) else (least, middle - 1)
    return least


def _repeated_sentences(answer: str) -> Span | None:
    """Sentences said three times or more, when they make up half of the answer."""
    text = answer[-_TAIL:]
    for stop in _STOPS:
        text = text.replace(stop, ".")
    pieces = (piece.lstrip(_MARKERS) for piece in text.split(".") if len(piece) >= _PROBE)
    sentences = [piece for piece in pieces if len(piece) >= _PROBE and piece[0] != "|"]
    if len(sentences) - len(set(sentences)) < 2:
        return None
    counts = Counter(sentences)
    repeated = [each for each, n in counts.items() if n >= 3 and any(map(str.isalpha, each))]
    if 2 * sum(len(each) * counts[each] for each in repeated) < len(text):
        return None
    return answer.find(repeated[0]), answer.rfind(repeated[0]) + len(repeated[0])
