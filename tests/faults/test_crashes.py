"""The process dies, stalls, joins and leaves. Run with -rP to see the repeats."""

import random
import signal
import time
from contextlib import ExitStack

import pytest

from tests.support.endpoint import HANG, Endpoint, valid
from tests.support.events import read_lines, record
from tests.support.running import Running
from tests.support.streaming import PATIENCE, wait_committed
from tests.support.tools import wait_until

pytestmark = pytest.mark.timeout(600)


def judged_by(endpoint, **settings):
    judge = {"judge": "llm", "llm_base_url": endpoint.base_url}
    return {**judge, "max_delay": "off", "session_timeout": 4, **settings}


def results_in(folder):
    return [result for path in sorted(folder.glob("*.jsonl")) for result in read_lines(path)]


def assert_no_commit_is_ahead(kafka, group, topic, folder):
    committed = kafka.committed(group, topic)
    written = {(r["source"]["partition"], r["source"]["offset"]) for r in results_in(folder)}
    assert written >= {(p, offset) for p, end in committed.items() for offset in range(end)}


def assert_all_are_there(folder, count):
    ids = [int(result["id"]) for result in results_in(folder)]
    assert set(ids) == set(range(count))
    print(f"repeats: {len(ids) - count} of {count}")


def test_kill_9_at_random_moments_loses_nothing_and_leaves_whole_files(kafka, tmp_path):
    topic, path, dice = kafka.create_topic(3), tmp_path / "results.jsonl", random.Random(1)
    kafka.produce(topic, [record(str(n)) for n in range(400)])

    def uneven(request):
        reply = valid(request)
        reply.delay = dice.uniform(0.05, 1)
        return reply

    with Endpoint(uneven) as endpoint:
        settings = judged_by(endpoint, group=topic, results=path, rotate_bytes=20_000)
        for delay in [dice.uniform(0, 2) for _ in range(4)]:
            with Running(kafka.address, topic, concurrency=16, **settings) as sidecar:
                sidecar.wait_for_records(1, PATIENCE)
                time.sleep(delay)
                sidecar.process.kill()
            assert_no_commit_is_ahead(kafka, topic, topic, tmp_path)
            # A kill seldom lands inside a write, so the tear is made here.
            with path.open("ab") as file:
                file.write(b'{"version":1,"id":"to')
        endpoint.script(valid)
        with Running(kafka.address, topic, **settings) as sidecar:
            wait_committed(kafka, topic, topic)
            assert sidecar.stop() == 0
    files = list(tmp_path.iterdir())
    assert len(files) > 3
    assert all(f.read_bytes().endswith(b"}\n") and f.stat().st_size <= 20_000 for f in files)
    assert_all_are_there(tmp_path, 400)


def test_three_replicas_join_and_leave_and_may_share_one_file(kafka, tmp_path):
    topic, count = kafka.create_topic(6), 900
    kafka.produce(topic, [record(str(n)) for n in range(count)])
    with Endpoint(delay=0.5) as endpoint, ExitStack() as stack:
        settings = judged_by(endpoint, group=topic, results=tmp_path / "results.jsonl")
        settings |= {"concurrency": 1, "session_timeout": 8, "rotate_bytes": 50_000}

        def join():
            replica = stack.enter_context(Running(kafka.address, topic, **settings))
            replica.wait_for_records(1, PATIENCE)
            return replica

        first, second, third = join(), join(), join()
        assert first.stop() == 0
        second.wait_for_records(sum(second.fates().values()) + 6, PATIENCE)
        assert second.stop() == 0
        assert_no_commit_is_ahead(kafka, topic, topic, tmp_path)
        endpoint.delay = 0
        wait_committed(kafka, topic, topic)
        assert third.stop() == 0
    assert_all_are_there(tmp_path, count)


def test_a_member_stalled_past_its_session_commits_nothing_unfinished(kafka, tmp_path):
    topic = kafka.create_topic()
    kafka.produce(topic, [record(str(n), "Slow." if n == 40 else "Quick.") for n in range(100)])

    def hang_on_slow(request):
        return HANG if "Slow" in request.prompt else valid(request)

    with Endpoint(hang_on_slow, delay=0.3) as endpoint:
        settings = judged_by(endpoint, group=topic, concurrency=4, drain_timeout=1)
        with Running(kafka.address, topic, results=tmp_path / "a.jsonl", **settings) as stalled:
            stalled.wait_for_records(44, PATIENCE)
            stalled.process.send_signal(signal.SIGSTOP)
            endpoint.delay = 0
            with Running(kafka.address, topic, results=tmp_path / "b.jsonl", **settings) as heir:
                heir.wait_for_records(30, PATIENCE)
                joins = len(stalled.logs("joined the group"))
                stalled.process.send_signal(signal.SIGCONT)
                wait_until(lambda: stalled.logs("joined the group")[joins:], "a rejoin", PATIENCE)
                assert_no_commit_is_ahead(kafka, topic, topic, tmp_path)
                endpoint.script(valid)
                assert heir.stop() == 0
            wait_committed(kafka, topic, topic)
    assert_all_are_there(tmp_path, 100)
