import math

import pytest

from sidecar import Assessment, Chunk, ChunkGrade, Claim, Event
from sidecar.model import scoring

TEXT = (Chunk("a", "text"),)


def scored(labels, relevant=(True,), contexts=None, **fields):
    if contexts is None:
        contexts = tuple(Chunk(str(i), "text") for i in range(len(relevant)))
    with_text = [chunk for chunk in contexts or () if chunk.has_text]
    assessment = Assessment(
        claims=tuple(Claim(i, i + 1, label) for i, label in enumerate(labels)),
        chunks=tuple(
            ChunkGrade(c.id, r, float(r)) for c, r in zip(with_text, relevant, strict=False)
        ),
        **{"answer_relevance": 1.0} | fields,
    )
    event = Event(question="q", answer="x" * 9, contexts=contexts)
    assert scoring.defect(assessment, event) is None
    return scoring.score(assessment, event)


def test_faithfulness_is_the_share_of_claims_that_are_supported():
    result = scored(["not_a_claim", "supported", "unsupported", "contradicted", "supported"])
    assert (result.outcome, result.scores.faithfulness, len(result.claims)) == ("scored", 0.5, 4)
    assert scoring.quality_flags(result) == ("unsupported_claim",)


@pytest.mark.parametrize(
    ("relevant", "plain", "ranked"),
    [([1, 0, 0, 0, 0], 0.2, 1.0), ([0, 1, 0, 1], 0.5, 0.5), ([1, 0, 1], 2 / 3, 5 / 6), ([0], 0, 0)],
)
def test_precision_is_plain_and_ranked(relevant, plain, ranked):
    scores = scored(["supported"], [bool(r) for r in relevant]).scores
    assert (scores.context_precision, scores.context_precision_ranked) == pytest.approx(
        (plain, ranked)
    )


def test_a_refusal_has_context_precision_only():
    result = scored(["not_a_claim"], declines=True)
    assert result.outcome == "refusal"
    assert set(result.scores.present()) == {"context_precision", "context_precision_ranked"}


def test_an_answer_with_a_claim_is_no_refusal():
    assert scored(["not_a_claim", "unsupported"], declines=True).outcome == "scored"


@pytest.mark.parametrize(
    ("contexts", "precision"),
    [((), 0.0), ((Chunk("a", " \n"),), 0.0), ((Chunk("a"),), None)],
    ids=["empty", "blank", "ids only"],
)
def test_claims_with_no_chunk_text_have_no_faithfulness(contexts, precision):
    result = scored(["unsupported"], contexts=contexts)
    assert (result.outcome, result.scores.faithfulness) == ("no_context", None)
    assert (result.scores.context_precision, result.scores.overall) == (precision, None)


def test_an_event_with_no_contexts_field_has_no_precision():
    assessment = Assessment(claims=(Claim(0, 1, "supported"),), chunks=(), answer_relevance=1)
    result = scoring.score(assessment, Event(question="q", answer="a"))
    assert result.scores.present() == {"answer_relevance": 1.0}


def test_a_blank_chunk_counts_against_precision():
    result = scored(["supported"], contexts=(Chunk("a", ""), Chunk("b", "text")))
    assert (result.scores.context_precision, result.scores.context_precision_ranked) == (0.5, 0.5)


def test_an_overall_of_exactly_the_threshold_is_not_low():
    labels, relevant = ["supported"] * 7 + ["unsupported"] * 2, [True] * 7 + [False] * 3
    result = scored(labels, relevant, answer_relevance=2.1 - 7 / 9 - 0.7)
    assert "low_overall" not in scoring.quality_flags(result)


@pytest.mark.parametrize(
    "fields",
    [
        {"answer_relevance": math.nan},
        {"risk": 1.5},
        {"chunks": ()},
        {"claims": (Claim(0, 99, "supported"),)},
        {"claims": (Claim(0, 1, "true"),)},
    ],
)
def test_labels_that_do_not_fit_the_event_are_a_defect(fields):
    sound = {"claims": (), "chunks": (ChunkGrade("a", True, 1),), "answer_relevance": 1}
    event = Event(question="q", answer="a", contexts=TEXT)
    assert scoring.defect(Assessment(**sound | fields), event)
