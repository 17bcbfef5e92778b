"""Model-labelled pairs: a faithful paraphrase, and a near copy with its meaning changed."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from benchmarks.labelled import Example, Labels, load
from sidecar.model.event import Chunk

HELD_OUT = "edits"
TO_FIT = "edits_fit"

_COMPANIONS = (7, 19, 29)
_TERSE_WORDS = 4


def pairs(name: str) -> list[Example]:
    return load(Path(__file__).parent, name)


def buried(examples: Sequence[Example]) -> list[Example]:
    """Each answer among three faithful ones from other pairs, with all their chunks.

    A changed meaning is easy to find alone. In traffic it is one sentence of several.
    """
    whole = [e for e in examples if len(e.event.answer.split()) > _TERSE_WORDS]
    kept = [e for e in whole if e.labels.faithful]
    groups = list(dict.fromkeys(e.group for e in whole))
    found = []
    for example in whole:
        at = groups.index(example.group)
        first, *rest = (kept[(at + step) % len(kept)].event for step in _COMPANIONS)
        parts = [first, example.event, *rest]
        texts = dict.fromkeys(chunk.text for part in parts for chunk in part.contexts)
        event = replace(
            example.event,
            answer="\n\n".join(part.answer for part in parts),
            contexts=tuple(Chunk(str(number), text) for number, text in enumerate(texts, 1)),
        )
        start = len(first.answer) + 2
        spans = [] if example.labels.faithful else [(start, start + len(example.event.answer))]
        found.append(Example(event, Labels(example.labels.faithful, spans)))
    return found
