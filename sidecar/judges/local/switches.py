"""Claims about the yes-or-no fields of a JSON record, which the entailment model reads poorly."""

import re
from collections import Counter
from collections.abc import Sequence

from sidecar.judges.words.evidence import key_as_one_word
from sidecar.judges.words.tokens import closed_up, terms

_CLAUSE = re.compile(
    r"(?i);|\b(?:but|however|although|while|though)\b"
    r"|(?:\band|,) (?=(?:does|do|is|are|has|have|it|they|there|offers|provides)\b)"
)
_DENIAL = re.compile(
    r"(?i)\b(?:no|not|nor|neither|never|without|lack\w{0,3}|out of|unavailable)\b|n['’]t"
)
# "Parking is not available" denies what came before, and "does not offer parking" what follows.
_DENIES_SUBJECT = re.compile(r"(?i)(?:not?|n['’]t) (?:\w+ )?(?:\w+(?:ed|ble)\b|$)|unavailable")
_ADMITS = re.compile(r"(?i)\b(?:unknown|unclear|unspecified|information|specified|mention\w*)\b")


class Switches:
    def __init__(self, fields: Sequence[tuple[str, bool | None]]) -> None:
        values: dict[str, set[bool | None]] = {}
        for key, value in fields:
            values.setdefault(key, set()).add(value)
        named = {key: terms(key) for key in values}
        uses = Counter(term for found in named.values() for term in set(found))
        self._by_term: dict[str, list[tuple[frozenset[str], bool | None]]] = {}
        for key, found in named.items():
            # Where records disagree, only the model can tell which of them a claim is about.
            if len(values[key]) > 1 or True in values[key]:
                continue
            # A prefix that several keys share is a namespace, which prose leaves out.
            own = [term for term in found if uses[term] == 1] or found
            if name := key_as_one_word(key) or own:
                [value] = values[key]
                self._by_term.setdefault(name[0], []).append((frozenset(name), value))

    def conflict(self, claim: str) -> bool:
        """Whether the claim affirms a field that is false, or speaks of one that is null."""
        for clause in _CLAUSE.split(claim) if self._by_term else ():
            affirmed = clause
            if denial := _DENIAL.search(clause):
                is_subject = _DENIES_SUBJECT.match(clause, denial.start())
                affirmed = "" if is_subject else clause[: denial.start()]
            if not _ADMITS.search(clause) and (
                None in self._values(clause) or False in self._values(affirmed)
            ):
                return True
        return False

    def _values(self, text: str) -> set[bool | None]:
        said = {*terms(text), *closed_up(text)}
        return {v for term in said for name, v in self._by_term.get(term, ()) if name <= said}
