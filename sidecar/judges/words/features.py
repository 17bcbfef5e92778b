"""For each sentence of an answer: whether it is a claim, its best evidence, and its features."""

from itertools import pairwise
from math import log, log1p
from typing import NamedTuple

from sidecar.judges.words.evidence import ContextIndex, Passage
from sidecar.judges.words.tokens import answer_terms, is_number, terms
from sidecar.model.event import Event
from sidecar.text.claims import answer_kinds
from sidecar.text.sentences import split_sentences

REVISION = 1
"""Part of the judge's version. Raise it when the same event would give other features."""


class Features(NamedTuple):
    """Signs that a claim is unsupported. A term is new when no chunk or question holds it."""

    new_share: float
    new_count: float
    new_pairs: float
    new_number: float
    uncovered: float
    position: float
    answer_new_share: float
    length: float
    claims: float
    neighbours: float
    new_name: float
    context_size: float


class Sentence(NamedTuple):
    """A claim of the answer, as code point offsets, and what the chunks say of it."""

    start: int
    end: int
    terms: list[str]
    evidence: list[Passage]
    """Best first."""
    features: Features


class Reading(NamedTuple):
    """All that word overlap can tell about an event."""

    index: ContextIndex
    claims: list[Sentence]
    others: list[tuple[int, int]]
    """The offsets of the sentences that claim nothing."""
    declines: bool


def read(event: Event) -> Reading:
    """Work is linear in the size of the event."""
    index = ContextIndex(event.contexts or ())
    spans = [(span.start, span.end) for span in split_sentences(event.answer)]
    kinds = answer_kinds([event.answer[start:end] for start, end in spans])
    claims = [span for span, kind in zip(spans, kinds, strict=True) if kind == "claim"]
    others = [span for span, kind in zip(spans, kinds, strict=True) if kind != "claim"]
    return Reading(index, _measure(event, claims, index), others, "decline" in kinds)


def _measure(event: Event, spans: list[tuple[int, int]], index: ContextIndex) -> list[Sentence]:
    asked = set(terms(event.question))
    said = [answer_terms(event.answer[start:end]) for start, end in spans]
    own = [{t for t in found if t in index.postings or t not in asked} for found in said]
    new = [{t for t in found if t not in index.postings} for found in own]
    shares = [len(a) / max(1, len(b)) for a, b in zip(new, own, strict=True)]
    answer_new_share = sum(map(len, new)) / max(1, sum(map(len, own)))
    sentences = []
    for i, (start, end) in enumerate(spans):
        evidence = index.best_passages(said[i])
        pairs = set(pairwise(said[i]))
        uncovered = own[i].difference(*(own[i] & passage.terms for passage in evidence[:2]))
        near = shares[max(0, i - 1) : i] + shares[i + 1 : i + 2] or [shares[i]]
        names = terms(" ".join(w for w in event.answer[start:end].split()[1:] if w[0].isupper()))
        features = Features(
            new_share=shares[i],
            new_count=log1p(len(new[i])),
            new_pairs=len(pairs - index.pairs) / len(pairs) if pairs else shares[i],
            new_number=float(any(map(is_number, new[i]))),
            uncovered=len(uncovered) / max(1, len(own[i])),
            position=(i + 0.5) / len(spans),
            answer_new_share=answer_new_share,
            length=log1p(len(own[i])),
            claims=log(len(spans)),
            neighbours=sum(near) / len(near),
            new_name=float(not new[i].isdisjoint(names)),
            context_size=log1p(len(index.postings)),
        )
        sentences.append(Sentence(start, end, said[i], evidence, features))
    return sentences
