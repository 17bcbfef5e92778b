"""An output that refuses writes holds the commit, and recovers by itself."""

import json
import os
import resource
import subprocess

import pytest

from tests.support.events import read_lines, record
from tests.support.running import COMMAND, Running, flags
from tests.support.streaming import PATIENCE, wait_committed
from tests.support.tools import end_process, free_port, wait_until

COUNT = 700


@pytest.fixture
def topic(kafka):
    name = kafka.create_topic()
    kafka.produce(name, [record(str(n)) for n in range(COUNT)])
    return name


def wait_for_refusals(sidecar):
    def refused():
        return sidecar.total("llm_eval_stream_errors_total", kind="output") >= 3

    wait_until(lambda: refused() and sidecar.total("llm_eval_paused"), "the pause", PATIENCE)


def test_a_topic_that_refuses_holds_the_commit_and_not_the_exit(kafka, topic):
    output = kafka.create_topic(max_message_bytes=100)
    # Longer than `stop` waits: only a drain that gives up early passes.
    settings = {"group": topic, "results": f"kafka:{output}", "drain_timeout": 600}
    settings["max_delay"] = "off"
    with Running(kafka.address, topic, **settings) as sidecar:
        wait_for_refusals(sidecar)
        assert sidecar.total("llm_eval_records_total") == 0
        assert sidecar.stop() == 0
    assert kafka.committed(topic, topic) == {0: 0}
    with Running(kafka.address, topic, **settings) as sidecar:
        wait_for_refusals(sidecar)
        kafka.configure_topic(output, max_message_bytes=1_000_000)
        wait_committed(kafka, topic, topic)
        assert sidecar.fates()["judged"] == COUNT
    assert sorted(int(json.loads(value)["id"]) for value in kafka.read(output)) == [*range(COUNT)]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_holds_the_commit_and_leaves_no_part_of_a_line(kafka, tmp_path):
    topic, path = kafka.create_topic(), tmp_path / "results.jsonl"
    # Larger than the log will grow, since the limit is on every file of the process.
    earlier = json.dumps({"id": "-1", "padding": "x" * 1_000_000}) + "\n"
    path.write_text(earlier)
    with Running(kafka.address, topic, results=path, max_delay="off") as sidecar:
        sidecar.wait_ready(PATIENCE)
        pid, limit = sidecar.process.pid, resource.RLIMIT_FSIZE
        usual = resource.prlimit(pid, limit)
        resource.prlimit(pid, limit, (len(earlier) + 100, usual[1]))
        kafka.produce(topic, [record(str(n)) for n in range(COUNT)])
        wait_for_refusals(sidecar)
        assert kafka.committed(sidecar.group, topic) == {0: 0}
        assert sidecar.total("llm_eval_records_total") == 0
        resource.prlimit(pid, limit, usual)
        wait_committed(kafka, sidecar.group, topic)
        assert sidecar.fates()["judged"] == COUNT
    assert sorted(int(result["id"]) for result in read_lines(path)) == [*range(-1, COUNT)]


def test_standard_output_that_nobody_reads_holds_the_commit_and_not_the_exit(kafka, topic):
    settings = flags(
        brokers=kafka.address,
        topic=topic,
        group=topic,
        from_beginning=True,
        sample_rate=1,
        judge="words",
        listen=f"127.0.0.1:{free_port()}",
        results="/dev/stdout",
        drain_timeout=600,
        max_delay="off",
    )
    with subprocess.Popen([*COMMAND, "run", *settings], stdout=subprocess.PIPE) as process:
        try:
            first = os.read(process.stdout.fileno(), 1)
            wait_until(lambda: kafka.committed(topic, topic).get(0), "a commit", PATIENCE)
            process.terminate()
            assert process.wait(PATIENCE) == 0
        finally:
            end_process(process, grace=1)
        lines = (first + process.stdout.read()).split(b"\n")[:-1]
    committed = kafka.committed(topic, topic)[0]
    assert {int(json.loads(line)["id"]) for line in lines} >= set(range(committed))
    assert committed < COUNT
