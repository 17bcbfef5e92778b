import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.tools import require

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}
FOUND = {"id": "found", "query": "q", "contexts": [{"id": "a"}], "relevantChunkIds": ["a"]}


def actionlint(repository, workflow):
    require(shutil.which("actionlint") is not None, "needs actionlint on PATH")
    vendored = repository / "vendor/rag-eval-sidecar"
    for folder in (vendored, repository / ".git", repository / ".github/workflows"):
        folder.mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", vendored)
    (repository / ".github/workflows/it.yml").write_text(workflow)
    return subprocess.run(["actionlint"], cwd=repository, capture_output=True, text=True)


def run_step(name, folder, python=sys.executable, **given):
    """As GitHub's runner does it, with each expression of `env` replaced by its input."""
    inputs = {key: spec.get("default") for key, spec in ACTION["inputs"].items()} | given
    values = {f"${{{{ inputs.{key} }}}}": value for key, value in inputs.items()}
    env = os.environ | {
        "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_ACTION_PATH": str(ROOT),
        "GITHUB_STEP_SUMMARY": str(folder / "summary"),
        "GITHUB_OUTPUT": str(folder / "output"),
        **{key: values[value] for key, value in STEPS[name].get("env", {}).items()},
    }
    (folder / "step.sh").write_text(STEPS[name]["run"])
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "step.sh"]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def test_the_nightly_example_and_the_action_it_uses_pass_actionlint(tmp_path):
    done = actionlint(tmp_path, (ROOT / "examples/nightly.yml").read_text())
    assert done.returncode == 0, done.stdout + done.stderr


def test_actionlint_does_read_the_action(tmp_path):
    workflow = (ROOT / "examples/nightly.yml").read_text().replace(" args:", " arguments:")
    assert 'input "arguments" is not defined' in actionlint(tmp_path, workflow).stdout


def test_the_steps_of_the_action_pass_actionlint(tmp_path):
    # actionlint reads steps only in a workflow.
    outputs = {name: output["value"] for name, output in ACTION["outputs"].items()}
    workflow = {
        "on": {"workflow_call": {"inputs": {n: {"type": "string"} for n in ACTION["inputs"]}}},
        "jobs": {"j": {"runs-on": "ubuntu-latest", "outputs": outputs, "steps": [*STEPS.values()]}},
    }
    done = actionlint(tmp_path, yaml.safe_dump(workflow))
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_input_is_interpolated_into_a_script():
    assert not any("${{" in step["run"] for step in STEPS.values())


@pytest.mark.parametrize(("minimum", "status", "word"), [(0.3, 0, "passed"), (0.9, 1, "failed")])
def test_the_step_ends_as_the_gate_does_and_reports_either_way(tmp_path, minimum, status, word):
    (tmp_path / "cases.jsonl").write_text(json.dumps(FOUND))
    done = run_step("gate", tmp_path, suite="cases.jsonl", args=f"--min\n'precision={minimum}'")
    assert done.returncode == status, done.stderr
    assert (tmp_path / "summary").read_text().startswith(f"## Gate {word}")
    assert (tmp_path / "output").read_text() == f"passed={json.dumps(not status)}\n"
    endings = {path.suffix for path in (tmp_path / "gate-reports").iterdir()}
    assert endings == {".json", ".xml", ".md", ".html"}


def test_a_target_is_found_in_the_repository(tmp_path):
    (tmp_path / "cases.jsonl").write_text(json.dumps(FOUND | {"contexts": None}))
    (tmp_path / "my_app.py").write_text("def search(question): return [{'id': 'a'}]")
    done = run_step(
        "gate", tmp_path, suite="cases.jsonl", args="--target my_app:search --min hit=1"
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_inputs_are_never_read_by_the_shell(tmp_path):
    name = '-my "cases" $(touch made) *.jsonl'
    (tmp_path / name).write_text(json.dumps(FOUND))
    inputs = {"suite": name, "args": "--report '$(touch made).md'", "report-dir": "-a `touch made`"}
    done = run_step("gate", tmp_path, **inputs)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "$(touch made).md").exists()
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("args", ["", "--k 'unclosed"])
def test_a_gate_that_cannot_start_fails_and_shows_no_earlier_report(tmp_path, args):
    (tmp_path / "gate-reports").mkdir()
    (tmp_path / "gate-reports/report.md").write_text("## Gate passed")
    assert run_step("gate", tmp_path, suite="absent.yaml", args=args).returncode == 2
    summary = (tmp_path / "summary").read_text()
    assert "did not finish" in summary
    assert "passed" not in summary


@pytest.mark.optional
def test_the_action_installs_all_that_it_needs_into_a_bare_python(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "python"], check=True)
    (tmp_path / "cases.jsonl").write_text(json.dumps(FOUND))
    for step in STEPS:
        done = run_step(step, tmp_path, tmp_path / "python/bin/python", suite="cases.jsonl")
        assert done.returncode == 0, done.stderr
    assert (tmp_path / "gate-reports/report.html").exists()
