import pytest
from pydantic import ValidationError

from sidecar.stream.settings import StreamSettings


def test_a_pattern_matches_whole_names_and_adds_to_the_named_topics():
    settings = StreamSettings(topic=("absent",), topic_pattern="(?i)rag|qa-.")
    assert settings.topics_among(["RAG", "rag2", "qa-1", "qa-12"]) == {"absent", "RAG", "qa-1"}


def test_no_pattern_matches_an_internal_topic():
    existing = ["a", "__consumer_offsets", "__transaction_state"]
    assert StreamSettings(topic_pattern=".*").topics_among(existing) == {"a"}


def test_a_pattern_that_is_no_regular_expression_is_refused():
    with pytest.raises(ValidationError, match="not a regular expression"):
        StreamSettings(topic_pattern="*-events")
