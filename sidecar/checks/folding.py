"""Text as one plain byte a character, so that a value is found however it was typeset."""

import re
import unicodedata
from array import array
from bisect import bisect_right
from functools import lru_cache

from sidecar.checks.patterns import Span

LETTER = "\xc0"
"""Stands for any letter outside ASCII, in a script that puts spaces between words."""
OTHER = "\x80"
"""Stands for any other character outside ASCII. It ends a word."""

_ESCAPE = re.compile(r"""\\(?:u[0-9a-fA-F]{4}|\\?[nrt]|[/"_.@+()-])""")
_SPECIAL = re.compile(r"[^\x00-\x7f]+")
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "IDEOGRAPHIC")
_QUOTES = {"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "【": "[", "】": "]"}
# Marks a character that has no counterpart in the folded text.
_GONE = "\x81"
_GAPS = re.compile(_GONE + "+")


@lru_cache(maxsize=8192)
def _fold_character(character: str) -> str:
    if character.isascii():
        return character
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if "！" <= character <= "～":
        return unicodedata.normalize("NFKC", character)
    if category[0] in "LM":
        return OTHER if unicodedata.name(character, "").startswith(_UNSPACED) else LETTER
    if character in "—―":  # these part clauses; they do not join digits
        return OTHER
    by_category = {"Zs": " ", "Zl": "\n", "Zp": "\n", "Pd": "-", "Sc": "$", "Cf": _GONE}
    return _QUOTES.get(character) or by_category.get(category, OTHER)


def _fold_run(match: re.Match[str]) -> str:
    return "".join(map(_fold_character, match[0]))


def _unescape(match: re.Match[str]) -> str:
    escape = match[0]
    if escape[1] == "u":
        return chr(int(escape[2:], 16))
    return "\n" if escape[-1] in "nrt" else escape[-1]


def _fold_escape(match: re.Match[str]) -> str:
    return _fold_character(_unescape(match)).ljust(len(match[0]), _GONE)


class Folded:
    """`data` is `text` with escapes resolved, invisible characters dropped, and digits, spaces,
    hyphens and full-width forms made ASCII."""

    __slots__ = ("_gaps", "_shifts", "data", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self._gaps: array[int] | None = None
        if not text.isascii():
            text = _SPECIAL.sub(_fold_run, text)
        if "\\" in text:
            text = _ESCAPE.sub(_fold_escape, text)
        if _GONE in text:
            self._gaps, self._shifts = array("q"), array("q", [0])
            for gap in _GAPS.finditer(text):
                self._gaps.append(gap.start() - self._shifts[-1])
                self._shifts.append(gap.end() - self._gaps[-1])
            text = text.replace(_GONE, "")
        self.data = text.encode("latin-1")

    def origin(self, offset: int) -> int:
        """Where the byte at this offset stands in `text`."""
        if self._gaps is None:
            return offset
        return offset + self._shifts[bisect_right(self._gaps, offset)]

    def span(self, start: int, end: int) -> Span:
        return self.origin(start), self.origin(end)

    def read(self, start: int, end: int) -> str:
        """These bytes, with the letters and signs that folding hid."""
        part = self.data[max(start, 0) : end]
        if part.isascii():
            return part.decode()
        text = self.text[self.origin(max(start, 0)) : self.origin(end)]
        return unicodedata.normalize("NFKC", _ESCAPE.sub(_unescape, text))

    def stands_alone(self, start: int, end: int) -> bool:
        """No ASCII letter or digit touches these bytes."""
        return not (self.data[start - 1 : start].isalnum() or self.data[end : end + 1].isalnum())
