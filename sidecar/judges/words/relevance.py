"""How much of the question a chunk or an answer takes up. The scale is set, and not fitted."""

from collections.abc import Collection
from functools import cache
from math import exp
from typing import NamedTuple

import regex

from sidecar.judges.words import vocabulary
from sidecar.judges.words.features import USER_ROLES, Reading
from sidecar.judges.words.tokens import answer_terms, terms
from sidecar.model.event import Event

RELEVANT = 0.5
"""A chunk that scores this much is relevant. It is also the score when nothing was asked."""

_TURNS = 4
_SELF_SUFFICIENT = 2
_ASKING_WEIGHT = 0.1
_STEEPNESS = 3.5  # One term of two scores 0.83, one of five 0.5, and one of ten 0.3.
_SECOND_HAND = 0.9
_PASSING_MENTION = 0.25
_UNSPACED_ASKING = regex.compile(vocabulary.UNSPACED_ASKING_WORDS)
_WORD = regex.compile(r"\p{Han}|[\p{L}--\p{Han}]+", regex.V1)


class Relevance(NamedTuple):
    answer: float
    chunks: list[float]
    """One for each chunk that has text."""


class _Topic:
    """The terms of a question, less those that only frame it."""

    def __init__(self, text: str) -> None:
        found = set(terms(_UNSPACED_ASKING.sub(" ", text)))
        self.framing = found & _asking_terms()
        self.subject = found - self.framing

    def match(self, found: Collection[str]) -> float:
        """From 0 to 1. A good answer repeats only part of a question, and less of a long one."""
        framing = len(self.framing.intersection(found))
        if not self.subject:
            return _SECOND_HAND * framing / max(1, len(self.framing))
        hits = len(self.subject.intersection(found)) + _ASKING_WEIGHT * min(1, framing)
        return 1 - exp(-_STEEPNESS * hits**2 / len(self.subject))


class _Question:
    """A question, with the turns before it counting as far as it leans on them."""

    def __init__(self, event: Event) -> None:
        self._asked = _Topic(event.question)
        turns = [turn for turn in event.history[-_TURNS:] if turn.role in USER_ROLES]
        self._earlier = [_Topic(turn.content) for turn in turns or event.history[-1:]]
        self._leaning = _SECOND_HAND if is_follow_up(event) else _PASSING_MENTION
        self.is_small_talk = not self._asked.subject and "?" not in event.question
        self.has_subject = any(topic.subject for topic in (self._asked, *self._earlier))

    def match(self, found: Collection[str]) -> float:
        now = self._asked.match(found)
        before = max((topic.match(found) for topic in self._earlier), default=0.0)
        unasked = 0.0 if self.has_subject else RELEVANT
        return max(unasked, 1 - (1 - now) * (1 - self._leaning * before))


def relevance(event: Event, reading: Reading) -> Relevance:
    """Scores from 0 to 1 for the answer and the chunks."""
    question = _Question(event)
    chunks = [question.match(found) for found in reading.context.chunk_terms]
    if not event.answer.strip():
        return Relevance(0.0, chunks)

    said = {term for claim in reading.claims for term in claim.terms}
    direct = question.match(said or answer_terms(event.answer))
    if not reading.claims and not reading.declines and question.is_small_talk:
        return Relevance(_SECOND_HAND, chunks)
    # "Five business days" repeats nothing of the question, but the passage it comes from does.
    sources = {
        id(claim.evidence[0]): claim.evidence[0]
        for claim in reading.claims
        if claim.evidence
        and 2 * len(claim.evidence[0].terms & set(claim.terms)) >= len(claim.terms)
    }.values()
    through = max((question.match(passage.terms) for passage in sources), default=0.0)
    # Likewise a chunk that a relevant answer draws on has helped, whatever words it uses.
    for passage in sources:
        chunks[passage.chunk] = max(chunks[passage.chunk], _SECOND_HAND * direct)
    return Relevance(max(direct, through, _SECOND_HAND * _is_yes_or_no(event, reading)), chunks)


def beyond_topic(event: Event, reading: Reading) -> float:
    """The least relevance of an answer that cannot be judged by its topic, and else 0."""
    if not event.answer.strip():
        return 0.0
    question = _Question(event)
    is_chat = not reading.claims and not reading.declines and question.is_small_talk
    if is_chat or _is_yes_or_no(event, reading):
        return _SECOND_HAND
    return 0.0 if question.has_subject else RELEVANT


def is_follow_up(event: Event) -> bool:
    """Whether the question needs the turns before it to be understood."""
    if not event.history:
        return False
    subject = _Topic(event.question).subject
    return len(subject) < _SELF_SUFFICIENT or _points_back(event.question)


def _is_yes_or_no(event: Event, reading: Reading) -> bool:
    opening = _WORD.findall(event.answer[:20].casefold())
    says_more = any(claim.terms for claim in reading.claims)
    return not says_more and bool(opening) and opening[0] in vocabulary.YES_AND_NO


def _points_back(question: str) -> bool:
    start = question[:200].casefold().lstrip("¿ ")
    return start.startswith(vocabulary.FOLLOW_UP_OPENERS) or not (
        vocabulary.POINTING_WORDS.isdisjoint(_WORD.findall(start))
    )


@cache
def _asking_terms() -> frozenset[str]:
    return frozenset(terms(vocabulary.ASKING_WORDS))
