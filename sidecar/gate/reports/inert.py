"""Users' text in a form that no terminal, XML parser or CI log acts on."""

import re

_BREAK = re.compile(r"[\t\n\r\u2028\u2029]+")
# Controls, marks that reorder text, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
LOG_COMMAND = re.compile(r"(?<=#)#(?=(?:vso|teamcity)?\[)", re.IGNORECASE)
"""GitHub, Azure and TeamCity obey `##[`, `##vso[` and `##teamcity[` anywhere in a line."""
_WORKFLOW_COMMAND = re.compile(r"(?<!\S)::")


def inert(text: str, limit: int) -> str:
    """One line from the first `limit` characters, with whatever is dangerous spelt out."""
    line = _BREAK.sub(" ", text if len(text) <= limit else text[:limit] + "...")
    line = _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), line)
    return _WORKFLOW_COMMAND.sub(r":\\x3a", LOG_COMMAND.sub(r"\\x23", line))
