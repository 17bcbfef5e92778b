"""Cuts prose into chunks. Ids are hashes of these, so a change here renames users' chunks."""

import re
from collections.abc import Iterator

CHUNK_CHARACTERS = 1500
_HEADING = re.compile(r"#{1,6}[ \t]")
_FENCE = re.compile(r"`{3,}|~{3,}")
# From the best place for a cut to the worst.
_BREAKS = (r"\n[ \t]*\n", r"[.!?]\s|[。！？]", r"\n", r"\s")


def split_document(text: str, *, is_markdown: bool) -> Iterator[str]:
    """Every character but blanks is in exactly one chunk."""
    for section in _sections(text) if is_markdown else [text]:
        section, start = section.strip(), 0
        while start < len(section):
            end = _cut(section, start)
            if chunk := section[start:end].strip():
                yield chunk
            start = end


def _sections(text: str) -> Iterator[str]:
    """A heading with nothing under it stays with the next one."""
    lines: list[str] = []
    fence, has_body = "", False
    for line in text.split("\n"):
        is_heading = not fence and _HEADING.match(line)
        if is_heading and has_body:
            yield "\n".join(lines)
            lines, has_body = [], False
        if fence:
            fence = "" if line.lstrip().startswith(fence) else fence
        elif (opened := _FENCE.match(line.lstrip())) and line.count(opened[0]) == 1:
            fence = opened[0]
        has_body = has_body or bool(line.strip() and not is_heading)
        lines.append(line)
    yield "\n".join(lines)


def _cut(text: str, start: int) -> int:
    latest = start + CHUNK_CHARACTERS
    if latest >= len(text):
        return len(text)
    for pattern in _BREAKS:
        if found := [*re.compile(pattern).finditer(text, start + CHUNK_CHARACTERS // 4, latest)]:
            return found[-1].end()
    return latest
