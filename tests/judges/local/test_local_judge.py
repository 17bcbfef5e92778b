import asyncio
import json
from pathlib import Path
from statistics import fmean

import msgspec
import pytest

import sidecar
from sidecar.judges.local import faithfulness
from sidecar.judges.local import judge as limits
from sidecar.judges.local.judge import LocalJudge
from sidecar.judges.words.judge import WordsJudge
from sidecar.model.event import Chunk, Event, Turn
from sidecar.model.verdict import Failed
from tests.support.events import read_lines

CASES = read_lines(Path(__file__).parents[2] / "cli" / "outcomes.jsonl")
REFUNDS = "Refunds are issued within 5 business days."
FILLER = " ".join(f"Shelf {n} of the depot holds crates of green glass bottles." for n in range(90))


def event(answer, *chunks, question="How long do refunds take?", **more):
    contexts = tuple(Chunk(f"c{n}", text) for n, text in enumerate(chunks))
    return Event(question=question, answer=answer, contexts=contexts, **more)


def labels(assessment):
    return [claim.verdict for claim in assessment.claims]


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
async def test_awkward_events_have_the_right_outcome(judge, case):
    result, expect = await sidecar.Evaluator(judge=judge).evaluate(case["record"]), case["expect"]
    seen = {
        "outcome": result.outcome,
        "claims": len(result.claims),
        "faithfulness": result.scores.faithfulness,
        "checks": sorted({finding.check for finding in result.findings}),
        "flags": [flag for flag in expect.get("flags", []) if flag in result.flags],
        "not_flags": [flag for flag in expect.get("not_flags", []) if flag not in result.flags],
    }
    assert {key: seen[key] for key in expect} == expect


@pytest.mark.parametrize(
    ("question", "chunk", "kept", "edited"),
    [
        (
            "Is delivery free?",
            "Delivery is free on orders over $40. Below that it costs $4.50.",
            "Orders above forty dollars are delivered at no charge.",
            "Yes, delivery is free on all orders.",
        ),
        (
            "What does Basic cost?",
            "The Basic plan costs $10 a month. The Pro plan costs $25 a month.",
            "Basic is $10 monthly.",
            "The Basic plan costs $25 a month.",
        ),
        (
            "Who bought whom?",
            "Acme bought Beta Labs in 2019.",
            "Beta Labs was acquired by Acme in 2019.",
            "Beta Labs bought Acme in 2019.",
        ),
        (
            "When do I take it?",
            "Take one tablet twice a day, after meals.",
            "Take a tablet two times daily, once you have eaten.",
            "Take one tablet twice a day, before meals.",
        ),
        ("Is water damage covered?", "The warranty does not cover water damage.", "No.", "Yes."),
        (
            "Which number is for sales?",
            "The sales number is <PHONE_1>. The repairs number is <PHONE_2>.",
            "You can reach sales at <PHONE_1>.",
            "The sales number is <PHONE_2>.",
        ),
        (
            "Is there parking?",
            json.dumps({"name": "Hotel Aster", "has": {"parking": False, "sauna": True}}),
            "Hotel Aster has a sauna, but no parking.",
            "Hotel Aster has a sauna and parking.",
        ),
    ],
)
async def test_a_paraphrase_passes_and_a_changed_meaning_does_not(
    judge, question, chunk, kept, edited
):
    good, bad = [await judge.judge(event(a, chunk, question=question)) for a in (kept, edited)]
    assert labels(good) == ["supported"]
    assert bad.claims[0].is_unfaithful


async def test_a_flipped_sentence_among_true_ones_is_contradicted_by_its_chunk(judge):
    warranty = "The warranty does not cover water damage. It lasts two years."
    answer = f"Hello! {REFUNDS} The warranty covers water damage. It lasts two years."
    found = await judge.judge(event(answer, REFUNDS, warranty))
    assert labels(found) == ["not_a_claim", "supported", "contradicted", "supported"]
    assert [claim.evidence for claim in found.claims] == [(), ("c0",), ("c1",), ("c1",)]
    assert all(claim.risk is not None for claim in found.claims)


async def test_an_invention_is_unsupported_and_not_contradicted(judge):
    found = await judge.judge(event("Platinum members get espresso vouchers each spring.", REFUNDS))
    assert labels(found) == ["unsupported"]


async def test_a_verdict_does_not_depend_on_the_events_beside_it(judge):
    events = [
        event(f"Refunds take {days} business days{tail}.", REFUNDS, "The shop opens at nine.")
        for days in (3, 5, 50)
        for tail in ("", " at most", " or so, we believe")
    ]
    together = await asyncio.gather(*map(judge.judge, events))
    assert together == [await judge.judge(each) for each in events]


async def test_the_end_of_a_long_chunk_is_read(judge):
    found = await judge.judge(
        event("A refund takes five business days.", f"{FILLER} {REFUNDS}", FILLER)
    )
    assert labels(found) == ["supported"]
    assert [grade.relevant for grade in found.chunks] == [True, False]


async def test_the_end_of_a_long_sentence_is_read(judge):
    items = ", ".join(f"shelf {n} holds bottles" for n in range(30))
    answer = f"In the depot {items}, and every visitor wins a free cruise to the Bahamas."
    assert (await judge.judge(event(answer, f"In the depot {items}."))).claims[0].is_unfaithful


@pytest.mark.parametrize(
    "huge",
    [
        event(REFUNDS, "word " * (limits.MOST_CHARACTERS // 5 + 1)),
        event(" ".join(f"Refund {n} takes five days." for n in range(3000)), REFUNDS),
        event(REFUNDS, "The depot holds crates of green glass bottles. " * 21_000),
    ],
    ids=["characters", "claims", "context"],
)
async def test_past_a_limit_there_is_a_reason_and_no_score(judge, huge):
    found = await judge.judge(huge)
    assert isinstance(found, Failed)
    assert found.reason == "too_large"


async def test_relevance_tells_the_topic_from_another(judge):
    hours = "The shop opens at nine and closes at six."
    on, off = [await judge.judge(event(a, REFUNDS, hours)) for a in ("Five business days.", hours)]
    assert on.answer_relevance > 0.8
    assert off.answer_relevance < 0.2
    assert [grade.relevant for grade in off.chunks] == [True, False]


async def test_a_follow_up_is_read_with_the_history_and_a_new_topic_is_not(judge):
    history = (Turn("user", "Can I get a refund?"), Turn("assistant", "Yes, you can."))

    async def score(question, history):
        found = await judge.judge(event("", REFUNDS, question=question, history=history))
        return found.chunks[0].score

    assert await score("And when is that?", history) > 0.5 > await score("And when is that?", ())
    assert await score("Where is the nearest train station?", history) < 0.5


async def test_another_language_is_judged_by_words_under_a_version_of_its_own(judge):
    text = "Los reembolsos se emiten en cinco días hábiles."
    spanish = event(text, text, question="¿Cuánto tarda un reembolso?")
    found = await judge.judge(spanish)
    assert found.claims == WordsJudge().assess(spanish).claims
    assert found.version not in (None, judge.version, WordsJudge().version)
    assert (await judge.judge(event(REFUNDS, REFUNDS))).version is None


def test_the_version_follows_the_coefficients(models):
    other = msgspec.structs.replace(faithfulness.shipped(), threshold=0.9)
    versions = [LocalJudge(models=models, coefficients=c).version for c in (None, None, other)]
    assert versions[0] == versions[1] != versions[2]


async def test_the_demo_s_bad_release_scores_clearly_lower(judge):
    records = read_lines(Path(sidecar.__file__).parent / "demo" / "traffic.jsonl")[::3]
    evaluator, scores = sidecar.Evaluator(judge=judge), {"v1": [], "v2": []}
    for record in records:
        if (score := (await evaluator.evaluate(record)).scores.faithfulness) is not None:
            scores[record["metadata"]["prompt_version"]].append(score)
    assert fmean(scores["v1"]) > 0.9
    assert fmean(scores["v2"]) < 0.5
