"""The chunks as an index of short passages, and the passages that best cover a sentence."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import pairwise, repeat
from math import fsum
from typing import NamedTuple

import regex

from sidecar.judges.words.tokens import terms
from sidecar.model.event import Chunk

# A term that is in more passages than this tells them apart no better for listing them all,
# and the bound keeps a look-up's cost independent of the context's size.
_MAX_POSTINGS = 16
_LONGEST_PASSAGE = 600

# Evidence needs only rough sentences, and the context is most of an event: this is the cheap cut.
_PASSAGE = re.compile(
    rf"\S(?:[^\n]{{0,{_LONGEST_PASSAGE}}}?(?:[。！？।]|[.!?](?=\s)(?<!\b[A-Za-z].)(?<!\b[A-Z][a-z].)|(?=\n)|\Z)"
    rf"|[^\n]{{0,{_LONGEST_PASSAGE}}}(?=\s)|[^\n]{{0,{_LONGEST_PASSAGE}}})"
)
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nt])+")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll}{3})(?=\p{Lu})|_")


class Passage(NamedTuple):
    """About one sentence of a chunk, or one field of a JSON record."""

    chunk: int
    """The position of its chunk in `ContextIndex.chunks`."""
    text: str
    terms: frozenset[str]


class ContextIndex:
    """What the chunks say, built in one pass over them."""

    def __init__(self, chunks: Iterable[Chunk]) -> None:
        self.chunks = [chunk for chunk in chunks if chunk.has_text]
        self.chunk_terms: list[list[str]] = []
        self.passages: list[Passage] = []
        self.postings: dict[str, list[int]] = {}
        self.pairs: dict[tuple[str, str], int] = {}
        """Adjacent terms, and a passage that holds the second of them."""
        for position, chunk in enumerate(self.chunks):
            in_order: list[str] = []
            for text in passages(chunk.text or ""):
                found = terms(text)
                if found:
                    adjacent = pairwise(in_order[-1:] + found)
                    self.pairs.update(zip(adjacent, repeat(len(self.passages))))
                    in_order += found
                    self._add(Passage(position, text, frozenset(found)))
            self.chunk_terms.append(in_order)

    def _add(self, passage: Passage) -> None:
        number, postings = len(self.passages), self.postings
        self.passages.append(passage)
        for term in passage.terms:
            if term not in postings:
                postings[term] = [number]
            elif len(postings[term]) < _MAX_POSTINGS:
                postings[term].append(number)

    def best_passages(self, wanted: Sequence[str], limit: int = 3) -> list[Passage]:
        """The passages that share most terms with `wanted`, best first. Rare terms count more."""
        rarity = {t: 1 + 1 / len(self.postings[t]) for t in wanted if t in self.postings}
        votes = Counter(self.pairs[pair] for pair in pairwise(wanted) if pair in self.pairs)
        common: list[int] = []
        for term in rarity:
            numbers = self.postings[term]
            if len(numbers) < _MAX_POSTINGS:
                votes.update(numbers)
            else:
                common = numbers  # Cut short, so its votes would favour the first passages.
        shortlist = [n for n, _ in votes.most_common(2 * limit + 2)] + common[:limit]
        shared = set(rarity)

        def weight(number: int) -> float:
            return fsum(map(rarity.__getitem__, shared & self.passages[number].terms))

        return [self.passages[n] for n in nlargest(limit, dict.fromkeys(shortlist), key=weight)]


def passages(text: str) -> Iterator[str]:
    """A chunk in pieces of bounded length. Nothing but white space is left out."""
    for match in _PASSAGE.finditer(_readable(text)):
        yield match[0]


def _readable(text: str) -> str:
    """A JSON record as one "key: value" line a field, and other text with its escapes decoded."""
    if text.lstrip().startswith(("{", "[")):
        try:
            record = json.loads(
                text, parse_int=str, parse_float=str, object_pairs_hook=tuple, strict=False
            )
            return "\n".join(_fields(record))
        except (ValueError, RecursionError):
            pass  # Cut short, or prose that starts with a bracket.
    return _ESCAPES.sub(lambda match: json.loads(f'"{match[0]}"'), text) if "\\" in text else text


def _fields(record: object) -> Iterator[str]:
    pending = [("", record)]
    while pending:
        label, value = pending.pop()
        if isinstance(value, tuple | list) and value:
            if label:
                yield label
            if isinstance(value, tuple):
                pending += [(_CAMEL_HUMP.sub(" ", key), item) for key, item in reversed(value)]
            else:
                pending += [("", item) for item in reversed(value)]
        else:
            text = value if isinstance(value, str) else json.dumps(value)
            yield f"{label}: {text}" if label else text
