"""Splits text into sentences, the same way for every judge.

Lines are first grouped into blocks (a paragraph, a list item, a heading, a table row, a piece of
code), then prose blocks are cut at their stops. Every decision looks at a bounded window, so the
time is linear in the text's length.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sidecar.text.abbreviations import (
    AFTER_TIME,
    BEFORE_NUMBER,
    BEFORE_ORDINAL,
    LEADING,
    OPENERS,
    TRAILING,
)


class Span(NamedTuple):
    """A stretch of text, in code points."""

    start: int
    end: int


_LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029]+")
_FENCE = re.compile(r"(?:`{3,}+|~{3,}+)(?=[^`]*+$)")
_HEADING = re.compile(r"#{1,6}\s")
_TABLE_RULE = re.compile(r"(?=[^|]*+\|)(?=[^-]*+-)[-|: \t]++$")
_MARKER = re.compile(
    r"(?:>++\s*+|[•◦▪▫●○■□‣⁃・①-⑳]\s*+|[-*+–—·](?:\s++|$)(?:\[[ xX]\]\s++)?"
    r"|(?:\d{1,3}(?:\.\d{1,2}){0,3}[.)]|\(\d{1,3}\)|\(?[a-zA-Z]\)|[a-z]\.(?! \w\.)"
    r"|\(?[ivx]{2,4}[.)]|\*\*\d{1,3}[.)]\*\*)(?:\s++|$)"
    r"|\d{1,2}[.)](?=[A-Z][a-z]|[\u3040-\u9fff])"
    r"|(?:\d{1,3}[、．）](?!\d)|（\d{1,3}）|[一二三四五六七八九十]、)\s*+){1,4}"
)
_CITATION = (
    r"\[\^?(?:[A-Za-z]{1,10}[ _:-]{0,2})?\d[\d,; –-]{0,30}\](?!\()|【[^】\n]{1,30}】|[¹²³⁰⁴-⁹]"
    r"|[(\[](?i:source|passage|doc|document|chunk|ref)s?\b[^()\[\]\n]{0,40}[)\]]"
)
# These need no space after them: CJK, Arabic, Urdu, Indic, Armenian, Ethiopic, Burmese, Khmer,
# Tibetan and Mongolian stops, and the Greek question mark.
_FIRM = "。！？｡؟۔।॥։።፧။។៕།᠃\u037e"
_CLOSERS = "\"'”’»›)\\]」』）》*_"
_BOUNDARY = re.compile(
    rf"(?P<stop>[.!?…．‼⁉{_FIRM}]++|;(?<=[\u0370-\u03ff];))"
    rf"(?P<close>(?:[{_CLOSERS}“]*+(?!\w)|[{_CLOSERS}]*+)(?:[ \u00a0]»)?)"
    rf"(?P<cite>(?: ?(?:{_CITATION})){{1,20}}\.?)?"
    r"|(?<=\s)(?P<item>\d{1,2}[.)]|\(\d{1,2}\)|•)\s++"
    r"|(?P<thai>(?<=[\u0e00-\u0e2e\u0e30-\u0e45\u0e47-\u0eff]) ++(?=[\u0e01-\u0e44\u0e81-\u0ec4]))"
    r"|`[^`\n]{1,200}+`"
)
_WORD_BEFORE = re.compile(r"(?<![\w.'’°/@])[\w.°]++$")
_WORD_AFTER = re.compile(r"\s*+[\"'“‘«„(¿¡*_]{0,4}(\w{0,20})(\.?)")
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]")
_DANGLING = re.compile(
    r"(?:,|\b(?:a|an|the|of|to|in|on|at|by|for|from|with|within|and|or|is|are|than|your|our))$"
)
_WINDOW = 24
_WRAPPED_LINE = 30
_THAI_SENTENCE = 25


def split_sentences(text: str) -> list[Span]:
    """The text's sentences in order: trimmed, never empty, and without their list markers."""
    return list(iter_sentences(text))


def iter_sentences(text: str) -> Iterator[Span]:
    """As `split_sentences`, for a reader that may stop early."""
    for start, end, prose in _blocks(text):
        for left, right in _cut(text, start, end) if prose else [(start, end)]:
            span = _trim(text, left, right)
            if span.start < span.end:
                yield span


def _trim(text: str, start: int, end: int) -> Span:
    piece = text[start:end].lstrip()
    start = end - len(piece)
    return Span(start, start + len(piece.rstrip()))


def _lines(text: str) -> Iterator[tuple[int, int, bool]]:
    """Trimmed lines, and whether each is code. What a fence holds counts as one line."""
    fence, opened = "", 0
    for line in _LINE.finditer(text):
        start, end = _trim(text, *line.span())
        mark = _FENCE.match(text, start, end)
        if fence:
            if mark and mark.end() == end and mark[0].startswith(fence):
                fence = ""
                yield opened, start, True
        elif mark and " " not in text[mark.end() : end].strip():
            fence, opened = mark[0], end
        elif start < end:
            yield start, end, False
    if fence:
        yield opened, len(text), True


def _blocks(text: str) -> list[tuple[int, int, bool]]:
    """Stretches that no sentence crosses, and whether each is prose that may be cut further."""
    blocks: list[tuple[int, int, bool]] = []
    above = Span(0, 0)
    for start, end, code in _lines(text):
        if code or _HEADING.match(text, start, end):
            blocks.append((start, end, False))
        elif blocks and _TABLE_RULE.match(text, start, end):
            # The rule stays with the header row, which it tells from a row of facts.
            blocks[-1] = (blocks[-1][0], end, False)
        elif text[start] == "|":
            blocks.append((start, end, False))
        elif (marker := _MARKER.match(text, start, end)) and not _is_figure(text, marker):
            blocks.append((marker.end(), end, True))
        elif blocks and blocks[-1][2] and _is_wrapped(text, above, start):
            blocks[-1] = (blocks[-1][0], end, True)
        else:
            blocks.append((start, end, True))
        above = Span(start, end)
    return blocks


def _is_figure(text: str, marker: re.Match[str]) -> bool:
    """A bare "42." is an answer, not the start of a list."""
    return marker.end() - marker.start() + _WINDOW > len(text) and marker[0] == text.strip()


def _is_wrapped(text: str, above: Span, start: int) -> bool:
    gap = text[above.end : start]
    if gap.count("\n") > 1 or gap.count("\r") > 1 or text[above.end - 1] == ":":
        return False
    long = above.end - above.start >= _WRAPPED_LINE
    if _DANGLING.search(text, max(above.start, above.end - _WINDOW), above.end):
        return long or text[start].islower()
    return long and text[start].islower()


def _cut(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    number = _item_number(text, start)
    position = start
    while found := _BOUNDARY.search(text, position, end):
        position = found.end()
        if found["item"]:
            digits = found["item"].strip("(.)•")
            if _starts_item(text, start, found, digits, number):
                yield start, found.start()
                start, number = position, int(digits or 0)
            else:
                position = found.start() + 1
        elif found["thai"]:
            # Thai and Lao end a sentence with a space, but set off short phrases that way too.
            if found.start() - start >= _THAI_SENTENCE:
                yield start, position
                start = position
        elif found["stop"] and position < end and _ends_sentence(text, start, found):
            yield start, position
            start = position
    yield start, end


def _item_number(text: str, start: int) -> int:
    """The number of the list item whose text begins here, or 0."""
    before = text[max(0, start - 4) : start].strip().rstrip(".)")
    return int(before) if before.isdecimal() else 0


def _starts_item(text: str, start: int, found: re.Match[str], digits: str, last: int) -> bool:
    """Tells "Do this: 1. Open it" from "Set it to 1. Then wait"."""
    before = text[max(start, found.start() - _WINDOW) : found.start()].rstrip()
    if not digits or not before:
        return True
    if int(digits) == 1:
        following = " " + found["item"].replace("1", "2") + " "
        return before[-1] in ":：" and following in text[found.end() : found.end() + 600]
    named = before.lower().endswith(("passage", "step", "level", "and", " to", " or", " is"))
    return int(digits) == last + 1 and not named


def _ends_sentence(text: str, start: int, found: re.Match[str]) -> bool:
    stop, end = found["stop"], found.end()
    if stop[-1] in _FIRM:
        return not (found["close"] and text[end] in "とっ、，")
    before = text[max(start, found.start() - _WINDOW) : found.start()]
    if not text[end].isspace():
        return _is_unspaced_end(before[-3:], stop, text[end : end + 3])
    after = _WORD_AFTER.match(text, end)
    word, dotted = (after[1], bool(after[2])) if after else ("", False)
    if stop != "." or found["close"]:
        return not word[:1].islower() or (stop in "!?" and not found["close"])
    last = _WORD_BEFORE.search(before)
    return not last or _is_full_stop(before[: last.start()], last[0], word, dotted)


def _is_unspaced_end(before: str, stop: str, after: str) -> bool:
    """A stop with no space after it is mostly inside a number, an address or a name."""
    if "\u3040" <= before[-1:] <= "\ud7af":
        return not after[0].isascii() and "…" not in stop and ".." not in stop
    return stop == "．" and not after[0].isdigit()


def _is_full_stop(earlier: str, word: str, following: str, following_dotted: bool) -> bool:
    lower = word.lower()
    opener = following[:1].isupper() and following.lower() in OPENERS
    if word.isdecimal():
        previous = earlier.lower().split()[-1:]
        if previous and previous[0] in BEFORE_ORDINAL and len(word) <= 2:
            return opener
        return previous != ["step"] or len(earlier.split()) > 1
    if lower in BEFORE_NUMBER and following[:1].isdigit():
        return False
    if len(word) == 1 and word.lower() != word.upper():
        initial = word.isupper() or (following_dotted and len(following) <= 2)
        if initial or lower in LEADING or not following[:1].isupper():
            return opener and not (following_dotted and len(following) == 1)
        return True
    if lower in LEADING and not (word.isupper() and word.isalpha()) and word != "ms":
        return False
    if lower in TRAILING or _DOTTED.fullmatch(word):
        closing = lower in ("etc", "usw", "a.m", "p.m") and following.lower() not in AFTER_TIME
        return opener or (closing and following.istitle())
    return not (lower in BEFORE_NUMBER and following[:1].islower())
