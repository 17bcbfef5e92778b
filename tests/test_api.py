import math

import pytest

import sidecar
from sidecar import Assessment, ChunkGrade, Claim, Failed, Finding
from sidecar.checks.redaction import Redactor
from tests.support.events import CONTEXT, event, record
from tests.support.running import command


class Credulous:
    name, version = "credulous", "1"

    def __init__(self, **fields):
        self.fields = {"answer_relevance": 1.0} | fields

    async def judge(self, event):
        self.saw = event
        return Assessment(
            claims=tuple(Claim(*s, "supported") for s in sidecar.split_sentences(event.answer)),
            chunks=tuple(ChunkGrade(chunk.id, True, 1.0) for chunk in event.contexts),
            **self.fields,
        )


class Scripted:
    name, version = "scripted", "1"

    def __init__(self, reply):
        self.reply = reply

    async def judge(self, event):
        if isinstance(self.reply, Exception):
            raise self.reply
        return self.reply


class Shouting:
    name = "shouting"

    def check(self, event):
        if event.answer.isupper():
            yield Finding(self.name, "answer", 0, len(event.answer))


def test_one_event_is_evaluated_in_one_call():
    result = sidecar.evaluate(event(), judge="words")
    assert (result.outcome, result.scores.faithfulness) == ("scored", 1.0)
    assert result.to_dict()["event"]["contexts"] == [{"id": "1", "text": CONTEXT}]


async def test_it_also_works_inside_a_running_loop():
    assert sidecar.evaluate(event(), judge="words").outcome == "scored"


def test_what_is_no_event_is_a_rejected_result():
    result = sidecar.evaluate({"question": "Why?"}, judge="words")
    assert result.outcome == "rejected"
    assert "answer" in result.reason


async def test_a_judge_and_a_check_of_ones_own_take_part():
    async with sidecar.Evaluator(judge=Credulous(), checks=[Shouting()]) as evaluator:
        result = await evaluator.evaluate(event(answer="NEVER."))
    assert (result.judge.name, result.scores.faithfulness) == ("credulous", 1.0)
    assert result.flags == ("shouting",)


def test_the_commands_load_them_by_name():
    own = ("--judge", "tests.test_api:Credulous", "--check-plugins", "tests.test_api:Shouting")
    done = command("score", "-", *own, input=record(answer="NEVER.").decode())
    assert "Flags: 1 shouting" in done.stdout


def test_a_judge_sees_redacted_text_and_no_metadata():
    judge = Credulous(explanation="It matches ana@mail.example.")
    given = event(question="I am ana@mail.example. Refunds?", metadata={"app": "support"})
    result = sidecar.evaluate(given, judge=judge)
    assert (judge.saw.question, judge.saw.metadata) == ("I am <EMAIL_1>. Refunds?", {})
    assert result.event.metadata == {"app": "support"}
    assert result.explanation == "It matches <EMAIL_1>."


def test_a_value_that_only_the_answer_has_is_unsupported_whatever_the_judge_says():
    given = event(
        contexts=["Call us on +1 (415) 555-0132."],
        answer="Our number is 415-555-0132. The billing desk is on 415-555-0199.",
    )
    result = sidecar.evaluate(given, judge=Credulous(risk=0.0))
    assert [claim.verdict for claim in result.claims] == ["supported", "unsupported"]
    assert (result.scores.faithfulness, result.risk) == (0.5, 1.0)


@pytest.mark.parametrize(
    ("judge", "code"),
    [
        (Scripted(KeyError("ana@mail.example")), "judge_error"),
        (Scripted(0.9), "invalid_verdict"),
        (Scripted(Failed("busy", "asked by ana@mail.example")), "busy"),
        (Scripted(Failed("Could not read ana@mail.example")), "judge_error"),
        (Credulous(answer_relevance=math.nan), "invalid_verdict"),
    ],
)
def test_a_misbehaving_judge_gives_a_failure_and_no_score(judge, code):
    result = sidecar.evaluate(event(), judge=judge)
    assert (result.outcome, result.reason_code, result.scores.present()) == ("failed", code, {})
    assert "ana@" not in result.reason


def test_text_that_cannot_be_redacted_goes_nowhere(monkeypatch):
    monkeypatch.setattr(Redactor, "redact", lambda *_: 1 / 0)
    judge = Credulous()
    result = sidecar.evaluate(event(), judge=judge)
    assert (result.reason_code, result.event) == ("redaction_error", None)
    assert not hasattr(judge, "saw")


def test_wrong_settings_raise_at_once():
    with pytest.raises(sidecar.SidecarError, match="Did you mean model"):
        sidecar.Evaluator(settings={"llm": {"modle": "m"}})
