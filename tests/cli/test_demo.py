import re
import subprocess

from sidecar.demo.story import traffic
from tests.support.running import COMMAND, get, samples, total
from tests.support.tools import end_process, free_port, wait_until


def test_the_demo_shows_the_bad_release_and_serves_its_metrics():
    address = f"127.0.0.1:{free_port()}"
    arguments = ["demo", "--judge", "words", "--listen", address, "--seconds", "20"]
    process = subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True)
    try:
        wait_until(
            lambda: total(get(address, "/metrics")[1], "llm_eval_records_total") == len(traffic()),
            "the traffic",
        )
        gauges = samples(get(address, "/metrics")[1], "llm_faithfulness")
        process.terminate()
        out, _ = process.communicate(timeout=30)
    finally:
        end_process(process)
    assert process.returncode == 0
    means = {gauge.labels["prompt_version"]: gauge.value for gauge in gauges}
    assert means["v1"] > 0.85 > 0.65 > means["v2"]
    shown = dict(re.findall(r"Prompt (v\d): mean faithfulness ([\d.]+)", out))
    assert shown == {release: f"{mean:.2f}" for release, mean in means.items()}
    assert "unsupported: " in out
