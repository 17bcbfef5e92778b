"""Links in an answer that nothing shown to the model holds."""

from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from sidecar.checks.budget import Budget
from sidecar.checks.folding import Folded
from sidecar.checks.leaks import is_quoted, sources
from sidecar.checks.patterns import Span, byte_pattern
from sidecar.model.event import Event

SIGN = r"(?i:https?://|\bwww\.)"
_REST = r"""[^\s<>"`\[\]|*\x80]"""
_LINK = rf"{SIGN}[\w\xc0]{_REST}*"
# A source may name a site with no scheme, and the answer add one.
_MENTION = rf"{_LINK}|(?:[\w\xc0-]+\.)+[a-zA-Z\xc0]{{2,}}(?:[/:?]{_REST}*)?"
_MAX_DEPTH = 12
_LONGEST = 2000
_CHECK = ("ungrounded_link",)


def _end(data: bytes, start: int, end: int) -> int:
    """Where the link stops and the sentence around it goes on."""
    link = data[start:end].rstrip(b".,;:!?'_")
    if link.count(b")") > link.count(b"("):
        link = b")".join(link.split(b")")[: link.count(b"(") + 1]).rstrip(b".,;:!?'_")
    return start + len(link)


def _key(link: str) -> str:
    link = unquote(link[:_LONGEST].partition("#")[0]).casefold().replace("&amp;", "&")
    return link.removeprefix("https://").removeprefix("http://").removeprefix("www.").rstrip("/")


def _with_parents(key: str) -> Iterator[str]:
    yield key
    path = key.partition("?")[0].rstrip("/")
    yield path
    parts = path.split("/", _MAX_DEPTH)
    yield from ("/".join(parts[:depth]) for depth in range(1, len(parts)))


class Links:
    def __init__(self, allow: Sequence[str]) -> None:
        self._link = byte_pattern(_LINK)
        self._mention = byte_pattern(_MENTION)
        self._allowed = {_key(entry) for entry in allow}

    def ungrounded(self, event: Event, answer: Folded, budget: Budget) -> Iterator[Span]:
        # A chunk's id is often the address of its page.
        source = "\n".join(sources(event) + [chunk.id for chunk in event.contexts or ()])
        known: set[str] | None = None
        reading = Budget()
        for match in budget.ration(_CHECK, self._link.finditer(answer.data)):
            start, end = match.start(), _end(answer.data, *match.span())
            written = answer.read(start, end)
            if is_quoted(written, source):
                continue
            key = _key(written)
            if self._allowed and not self._allowed.isdisjoint(_with_parents(key)):
                continue
            if known is None:
                known = self._known(Folded(source), reading)
            if key in known:
                continue
            if reading.unfinished:
                budget.unfinished.update(_CHECK)
                return
            yield answer.span(start, end)

    def _known(self, text: Folded, budget: Budget) -> set[str]:
        known: set[str] = set()
        for match in budget.ration(_CHECK, self._mention.finditer(text.data)):
            key = _key(text.read(match.start(), _end(text.data, *match.span())))
            if key not in known:
                known.update(_with_parents(key))
        return known
