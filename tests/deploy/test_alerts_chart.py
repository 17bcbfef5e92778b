import json
import shutil
import subprocess

import pytest
import yaml

from deploy.generate.__main__ import ROOT
from deploy.generate.quality_scenarios import BAD, GOOD
from deploy.generate.rules import rule_file
from deploy.generate.series import Phase, replica
from deploy.generate.site import Site
from tests.support.prometheus import promtool
from tests.support.tools import require


def render(template, release="a", **values):
    require(bool(shutil.which("helm")), "helm is not installed")
    values = {"fullnameOverride": release, "config": {"brokers": "k:9092", "topic": "t"}} | values
    command = ["helm", "template", release, ROOT / "helm/rag-eval-sidecar", "--namespace=n"]
    command += ["--values=-", f"--show-only=templates/{template}.yaml"]
    done = subprocess.run(
        command, input=json.dumps(values), capture_output=True, text=True, timeout=120
    )
    if done.returncode:
        raise ValueError(done.stderr)
    return yaml.safe_load(done.stdout)


def rules(release="a", monitor=False, **values):
    monitors = {"serviceMonitor": {"enabled": monitor}}
    values = {"enabled": True, **values}
    return render("prometheusrule", release, prometheusRule=values, **monitors)["spec"]


def test_the_charts_defaults_give_the_plain_rules():
    assert json.dumps(rules(), sort_keys=True).replace(", }", "}").replace("{}", "") == json.dumps(
        yaml.safe_load(rule_file(Site(ruleset="n/a"))), sort_keys=True
    )


def test_a_selector_and_a_runbook_address_reach_every_rule():
    site = Site("n/a", "job=~\"x|y\", team!='a: b'", "https://wiki.example/rag?page=runbook")
    rendered = rules(selector=site.selector, runbookUrl=site.runbook, monitor=True)
    assert rendered == yaml.safe_load(rule_file(site))


@pytest.mark.parametrize(
    "values",
    [
        {"baselines": [{"score": "overall", "value": v} for v in (0.8, 0.9)]},
        {"baselines": [{"score": "faithfullness", "value": 0.9}]},
        {"thresholds": {"faithfulness": 70}},
    ],
)
def test_a_mistake_in_the_values_is_refused_by_name(values):
    with pytest.raises(ValueError, match=next(iter(values))):
        rules(**values)


def test_two_releases_in_one_prometheus_each_keep_their_own_values_and_targets(tmp_path):
    releases = {
        "a": rules("a", True, baselines=[{"score": "faithfulness", "value": 0.99, "app": "x"}]),
        "b": rules("b", True, thresholds={"faithfulness": 0.2, "lowFaithfulnessShare": 0.9}),
        "everyone": rules("everyone", thresholds={"lowFaithfulnessShare": 0.9}),
    }
    for name, spec in releases.items():
        # promtool, unlike Prometheus, wants groups' names to differ across files.
        groups = [group | {"name": name + group["name"]} for group in spec["groups"]]
        (tmp_path / f"{name}.yaml").write_text(json.dumps({"groups": groups}))
    firing = 'ALERTS{alertstate="firing", alertname=~"LLM(Low|Quality).*"}'
    expected = [
        '{alertname="LLMQualityDrift", job="a"}',
        '{alertname="LLMLowFaithfulness", job="b"}',
    ]
    test = {
        "interval": "1m",
        "input_series": [
            *replica(Phase(40, GOOD), namespace="n", job="a", app="x"),
            *replica(Phase(40, BAD), namespace="n", job="b", app="x"),
        ],
        "promql_expr_test": [
            {
                "expr": f"count by (alertname, job) ({firing})",
                "eval_time": "40m",
                "exp_samples": [{"labels": labels, "value": 1} for labels in expected],
            }
        ],
    }
    files = [f"{name}.yaml" for name in releases]
    suite = {"rule_files": files, "evaluation_interval": "5m", "tests": [test]}
    (tmp_path / "test.yaml").write_text(json.dumps(suite))
    promtool("test", "rules", tmp_path / "test.yaml")


def test_the_chart_carries_both_dashboards_unchanged():
    config_map = render("dashboards", dashboards={"enabled": True})
    assert config_map["metadata"]["labels"]["grafana_dashboard"] == "1"
    files = (ROOT / "deploy/grafana").glob("*.json")
    assert config_map["data"] == {f"rag-eval-sidecar-{f.name}": f.read_text() for f in files}
