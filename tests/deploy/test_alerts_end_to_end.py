"""Kafka, two sidecars, Prometheus with the shipped rules on short windows, and Alertmanager."""

import itertools
import json
import re
import shutil
import subprocess
import time

import pytest

from deploy.generate.__main__ import ROOT
from tests.support.alertmanager import Alertmanager
from tests.support.events import CARD, CONTEXT, INVENTED, record
from tests.support.prometheus import Prometheus, hurried_rules
from tests.support.running import Running
from tests.support.tools import require, wait_until

QUALITY = (
    "LLMLowFaithfulness",
    "LLMLowFaithfulnessShare",
    "LLMQualityDrift",
    "LLMUnsupportedClaimsRising",
)


@pytest.mark.timeout(900)
def test_bad_answers_reach_the_webhook_and_the_runbook_finds_them(kafka, tmp_path):
    require(bool(shutil.which("jq")), "jq is not installed")
    topic, ids = kafka.create_topic(partitions=2), itertools.count()
    settings = {"group": topic, "env": {"RAG_SIDECAR_METRICS_LABELS": "app,model"}}

    def send(answer, model):
        for partition in (0, 1):
            answers = [(answer, {"app": "shop", "model": model}), (CONTEXT, {"app": "docs"})] * 5
            values = [record(next(ids), text, metadata=metadata) for text, metadata in answers]
            kafka.produce(topic, values, partition)
        time.sleep(0.5)

    with (
        Alertmanager() as alertmanager,
        Running(kafka.address, topic, flagged=tmp_path / "flagged-1.jsonl", **settings) as one,
        Running(kafka.address, topic, flagged=tmp_path / "flagged-2.jsonl", **settings) as two,
        Prometheus([one.address, two.address], hurried_rules(), alertmanager.address) as prometheus,
    ):

        def has_baseline():
            send(CONTEXT, "large")
            return len(prometheus.query('llm_eval:score:change{app="shop"}')) > 0

        def all_delivered():
            send(INVENTED, "cheap")
            return all(alertmanager.delivered(alertname=name, app="shop") for name in QUALITY)

        wait_until(has_baseline, "a baseline", 240)
        # LLMEvalDown may fire: on a busy machine a scrape misses its one second.
        assert [name for name in QUALITY if alertmanager.delivered(alertname=name)] == []
        kafka.produce(topic, [record("leak", f"{CONTEXT} Your card is {CARD}.")])
        wait_until(all_delivered, "the quality alerts", 240)
        (leak,) = wait_until(lambda: alertmanager.delivered(check="credit_card"), "the leak", 60)
        assert leak["annotations"]["runbook_url"] == "docs/runbook.md#llmsafetyfinding"
        assert alertmanager.delivered(app="docs") == []
        assert prometheus.broken_rules() == {}

    cases = "".join(path.read_text() for path in tmp_path.glob("flagged-*"))
    (tmp_path / "flagged.jsonl").write_text(cases)
    found = {}
    for section in (ROOT / "docs/runbook.md").read_text().split("\n## "):
        for line in re.findall(r"^jq .*?flagged.jsonl", section, re.MULTILINE | re.DOTALL):
            done = subprocess.run(
                line.replace("APP", "shop"),
                shell=True,
                cwd=tmp_path,
                capture_output=True,
                check=True,
            )
            found[section.partition("\n")[0]] = [*map(json.loads, done.stdout.splitlines())]
    assert found["LLMLowFaithfulness"][0]["unsupported"] == [INVENTED]
    assert [case["id"] for case in found["LLMSafetyFinding"]] == ["leak"]
