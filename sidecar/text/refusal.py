"""Recognises an answer that declines to answer, cheaply enough to run on every event."""

from functools import cache
from typing import Any

from sidecar.text import phrases, phrases_world
from sidecar.text.claims import answer_kinds, compile_phrases
from sidecar.text.sentences import split_sentences

# A refusal is short and declines early, so most answers cost one scan of their head.
_HEAD = 300
_LONGEST = 2000


@cache
def _declines() -> Any:
    return compile_phrases(
        phrases.either(
            phrases.DECLINE,
            phrases.DECLINE_WITHOUT_SUBJECT,
            phrases.DECLINE_AFTER_TOPIC.replace("$", ""),
            phrases_world.DECLINE,
            phrases_world.DECLINE_AFTER_TOPIC,
        )
    )


def is_refusal(answer: str) -> bool:
    """Whether the whole answer declines: some sentence does, and none makes a claim."""
    if len(answer) > _LONGEST or not _declines().Match(answer[:_HEAD].encode(errors="replace")):
        return False
    kinds = answer_kinds([answer[start:end] for start, end in split_sentences(answer)])
    return "decline" in kinds and "claim" not in kinds
