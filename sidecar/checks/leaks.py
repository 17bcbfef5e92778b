"""Which of an answer's sensitive values are leaks."""

from collections.abc import Collection, Iterator, Sequence

from sidecar.checks.folding import Folded
from sidecar.checks.patterns import TextPattern, literal
from sidecar.checks.scanner import Allowed, Scanner
from sidecar.checks.value import Value
from sidecar.model.event import Event

_CONTACT_DETAILS = ("email", "phone", "ip_address")


def sources(event: Event) -> list[str]:
    """What the model was shown, and so may repeat."""
    texts = [event.question]
    texts += [chunk.text for chunk in event.contexts or () if chunk.text]
    texts += [turn.content for turn in event.history]
    return texts


def canary_pattern(canaries: Sequence[str]) -> TextPattern:
    """Matches in any case, and however the words were wrapped or emphasised."""
    each = (
        r"[\s\pZ*_`]+".join(map(literal, canary.split()))
        for canary in sorted(canaries, key=len, reverse=True)
    )
    return TextPattern(f"(?i){'|'.join(each)}")


class Leaks:
    def __init__(self, kinds: Collection[str], allow: Sequence[str], *, strict: bool) -> None:
        self._scanner = Scanner()
        self._allowed = Allowed(self._scanner, allow)
        self._kinds = kinds
        self._excusable = () if strict else _CONTACT_DETAILS

    def find(self, event: Event, answer: Folded) -> Iterator[Value]:
        known: set[tuple[str, str]] | None = None
        for value in self._scanner.scan(answer):
            if value.kind not in self._kinds or value in self._allowed:
                continue
            if value.kind in self._excusable:
                if known is None:
                    known = self._scanner.identities(sources(event))
                if (value.kind, value.key) in known:
                    continue
            yield value
