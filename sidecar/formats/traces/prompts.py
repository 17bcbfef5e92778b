"""Which retrieved chunks are in the prompts, after whatever the application did untraced.

Leaving out a chunk that the model saw makes true claims look unsupported, so doubt keeps it.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from sidecar.formats.traces.step import Step
from sidecar.model.event import Chunk

MAX_SEARCHED = 128
"""With more chunks than this none is searched for, since each costs a pass over the prompts."""
_PROBE_LENGTH = 80
_LEAST_TELLING = 8
# A chunk may be pasted in as JSON, XML or a Python repr, so only its letters and digits compare.
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|[nrtf])|\\+|&#?\w{2,6};")
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Text:
    """Something that chunks may have been pasted into."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _letters(self) -> str:
        return _letters(self._text)

    def holds(self, chunk: Chunk) -> bool:
        """Its start, middle or end will do: a chunk may be cut to fit, or split over calls."""
        if (text := chunk.text or "") in self._text:
            return True
        letters = _letters(text)
        last = max(len(letters) - _PROBE_LENGTH, 0)
        return any(letters[at : at + _PROBE_LENGTH] in self._letters for at in {0, last // 2, last})

    def holds_any(self, chunks: Sequence[Chunk]) -> bool:
        return any(_is_telling(chunk) and self.holds(chunk) for chunk in chunks[:MAX_SEARCHED])


def in_prompts(
    chunks: tuple[Chunk, ...], calls: Sequence[Step], question: str
) -> tuple[Chunk, ...] | None:
    """None where the prompts cannot tell: they are hidden, cut short, or show no chunk at all."""
    texts = [message.text for call in calls for message in call.prompt]
    if (
        len(chunks) > MAX_SEARCHED
        or any(not call.prompt or call.span.dropped_attributes for call in calls)
        or any(text is None or _may_be_cut(text) for text in texts)
    ):
        return None
    prompts, asked = Text("\n".join(text or "" for text in texts)), Text(question)
    found = tuple(chunk for chunk in chunks if prompts.holds(chunk))
    return found if any(_is_telling(chunk) and not asked.holds(chunk) for chunk in found) else None


def _is_telling(chunk: Chunk) -> bool:
    """A word or two could be anywhere by chance."""
    text = chunk.text or ""
    return len(text) >= _LEAST_TELLING and len(_letters(text[:200])) >= _LEAST_TELLING // 2


def _may_be_cut(text: str) -> bool:
    """An SDK's limit on a value's length leaves no mark, but people set it to a round number."""
    return len(text) >= 100 and (len(text) % 100 == 0 or len(text) % 128 in (0, 127))


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", _ESCAPE.sub(_unescape, text)).casefold()


def _unescape(escape: re.Match[str]) -> str:
    digits = escape[1] or escape[2]
    return chr(int(digits, 16)) if digits else ""
