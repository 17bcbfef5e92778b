import base64
import json

import pytest

from tests.support.events import CARD, CONTEXT, INVENTED, read_lines, record
from tests.support.running import Running, command


def test_a_record_that_is_no_event_is_rejected_and_blocks_nothing(kafka, tmp_path):
    topic, rejected = kafka.create_topic(), kafka.create_topic()
    junk = [
        b"\xff\xfe\x00",
        b"ana@mail.example wrote this",
        b'{"question": "no answer", "ana@mail.example": 1}',
        b"[" * 100_000,
        record("huge", "x" * 5_000_000),
    ]
    kafka.produce(topic, [*junk, None, record("last")])
    results = tmp_path / "results.jsonl"
    with Running(kafka.address, topic, results=results, rejected=f"kafka:{rejected}") as sidecar:
        sidecar.wait_for_records(7)
        assert sidecar.fates() == {"rejected": 5, "skipped": 1, "judged": 1, "failed": 0}
        assert sidecar.total("llm_eval_rejections_total") == 5
        assert sidecar.stop() == 0
    letters = kafka.read(rejected)
    assert sorted(json.loads(letter)["source"]["offset"] for letter in letters) == [0, 1, 2, 3, 4]
    assert "ana@" not in b"".join(letters).decode() + sidecar.log_text()
    assert [result["id"] for result in read_lines(results)] == ["last"]
    assert kafka.committed(sidecar.group, topic) == {0: 7}


def test_a_rejected_records_bytes_go_along_on_request(kafka, tmp_path):
    topic, path = kafka.create_topic(), tmp_path / "rejected.jsonl"
    kafka.produce(topic, [b"\xffjunk"])
    with Running(kafka.address, topic, rejected=path, rejected_raw=True) as sidecar:
        sidecar.wait_for_records(1)
    assert base64.b64decode(read_lines(path)[0]["raw"]) == b"\xffjunk"


def test_flagged_cases_carry_redacted_text_and_results_carry_none(kafka, tmp_path):
    topic, results, flagged = kafka.create_topic(), tmp_path / "results", tmp_path / "flagged"
    kafka.produce(topic, [record("good"), record("bad", f"{INVENTED} Your card is {CARD}.")])
    with Running(
        kafka.address, topic, results=results, flagged=flagged, sample_audit_rate=0
    ) as sidecar:
        sidecar.wait_for_records(2)
        assert sidecar.stop() == 0
    assert len(read_lines(results)) == 2
    assert "espresso" not in results.read_text()
    (case,) = read_lines(flagged)
    assert case["event"]["answer"].startswith(INVENTED)
    assert {"low_faithfulness", "pii_leak"} <= set(case["flags"])
    assert sidecar.logs("low faithfulness")[0]["unsupported"][0] == INVENTED
    assert CARD not in flagged.read_text() + sidecar.log_text()


def test_a_slice_of_unflagged_results_goes_to_review_with_its_probability(kafka, tmp_path):
    topic, flagged = kafka.create_topic(), tmp_path / "flagged"
    kafka.produce(topic, [record("bad", INVENTED), *(record(str(n)) for n in range(400))])
    with Running(kafka.address, topic, flagged=flagged, sample_audit_rate=0.25) as sidecar:
        sidecar.wait_for_records(401)
        counted = sidecar.total("llm_eval_flags_total", flag="audit", lane="random")
    chances = {
        c["id"]: (c["flags"], c["sample"]["review_probability"]) for c in read_lines(flagged)
    }
    flags, chance = chances.pop("bad")
    assert ("audit" in flags, chance) == (False, 1)
    assert list(chances.values()) == [(["audit"], 0.25)] * int(counted)
    assert 55 < counted < 145


def test_checks_see_the_events_that_no_judge_does(kafka, tmp_path):
    topic, flagged = kafka.create_topic(), tmp_path / "flagged"
    kafka.produce(topic, [record("fine"), record("leak", f"It is {CARD}."), record("mute", "")])
    with Running(kafka.address, topic, sample_rate=0, flagged=flagged) as sidecar:
        sidecar.wait_for_records(3)
        assert sidecar.fates()["skipped"] == 3
        for flag in ("pii_leak", "empty_answer"):
            assert sidecar.total("llm_eval_flags_total", flag=flag, lane="check") == 1
    (case,) = read_lines(flagged)
    assert (case["id"], case["outcome"], case["sample"]["lane"]) == ("leak", "unjudged", "check")


def test_an_output_too_large_for_its_topic_goes_without_its_text(kafka):
    topic, flagged = kafka.create_topic(), kafka.create_topic(max_message_bytes=4000)
    large = record("large", INVENTED, contexts=[CONTEXT * 500])
    kafka.produce(topic, [record("a", INVENTED), large, *[record("b", INVENTED)] * 8])
    with Running(kafka.address, topic, flagged=f"kafka:{flagged}") as sidecar:
        sidecar.wait_for_records(10)
        assert sidecar.total("llm_eval_truncated_outputs_total", destination="flagged") == 1
        assert sidecar.stop() == 0
    cases = [json.loads(value) for value in kafka.read(flagged)]
    assert len(cases) == 10
    assert [(c["id"], c["event"]) for c in cases if c["truncated"]] == [("large", None)]
    assert kafka.committed(sidecar.group, topic) == {0: 10}


def test_an_old_record_gets_its_result_but_is_not_todays_quality(kafka, tmp_path):
    topic, results = kafka.create_topic(), tmp_path / "results"
    kafka.produce(topic, [record(None)], timestamp_ms=1_700_000_000_000)
    with Running(kafka.address, topic, results=results) as sidecar:
        sidecar.wait_for_records(1)
        assert "llm_faithfulness" not in sidecar.metrics()
    (result,) = read_lines(results)
    assert (result["id"], result["timestamp"]) == (f"{topic}:0:0", "2023-11-14T22:13:20.000Z")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--results", "."], "cannot be written"),
        (["--flagged-on", "pii_leek"], "Did you mean pii_leak?"),
    ],
)
def test_an_output_that_cannot_work_is_an_error_at_the_start(arguments, said):
    done = command("run", "--brokers=127.0.0.1:1", "--topic=t", "--judge=words", *arguments)
    assert done.returncode == 2
    assert said in done.stderr
