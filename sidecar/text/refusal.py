"""Recognises an answer that declines to answer, cheaply enough to run on every event."""

from functools import cache
from typing import Any

from sidecar.text import phrases, phrases_world
from sidecar.text.claims import compile_phrases, leads_with_decline, only_declines
from sidecar.text.sentences import iter_sentences

# A refusal is short and declines early, so most answers cost one scan of their head.
_HEAD = 200
_LONGEST = 2000


@cache
def _declines() -> Any:
    anywhere = phrases.either(
        phrases.DECLINE,
        phrases.DECLINE_WITHOUT_SUBJECT,
        phrases.DECLINE_AFTER_TOPIC,
        phrases_world.DECLINE,
        phrases_world.DECLINE_AFTER_TOPIC,
    )
    # The head is not cut into clauses, so a phrase cannot be asked to end one.
    return compile_phrases(anywhere.replace(r"\W*$", ""))


def _may_decline(answer: str) -> bool:
    return bool(_declines().Match(answer[:_HEAD].encode("utf-8", "replace").replace(b"*", b"")))


def is_refusal(answer: str) -> bool:
    """Whether the whole answer declines: some sentence does, and none makes a claim."""
    if len(answer) > _LONGEST or not _may_decline(answer):
        return False
    return only_declines(answer[start:end] for start, end in iter_sentences(answer))


def opens_with_refusal(answer: str) -> bool:
    """Whether the answer declines before it claims anything.

    This adds the partial refusals: "The context does not say. However, it usually takes a week."
    """
    if not _may_decline(answer):
        return False
    head = answer[: 4 * _HEAD]
    return leads_with_decline(head[start:end] for start, end in iter_sentences(head))
