import json

from tests.support.endpoint import refusing_url
from tests.support.events import event, record
from tests.support.running import command


def test_events_arrive_as_written_and_the_rest_are_reported(kafka, tmp_path):
    topic = kafka.create_topic(max_message_bytes=5000)
    path = tmp_path / "events.jsonl"
    lines = [record("a", labels={"faithful": True}), b"nonsense", record("b", "x" * 6000)]
    path.write_bytes(b"\r\n".join([*lines, record("c")]))
    done = command("publish", path, "--brokers", kafka.address, "--topic", topic)
    assert done.returncode == 1
    assert "events.jsonl:2:" in done.stderr
    assert "events.jsonl:3: larger than" in done.stderr
    assert [json.loads(value) for value in kafka.read(topic)] == [
        event("a", labels={"faithful": True}),
        event("c"),
    ]


def test_absent_brokers_exit_3():
    with refusing_url() as url:
        brokers = url.split("/")[2]
        done = command("publish", "-", "--brokers", brokers, "--topic=t", input=record().decode())
    assert done.returncode == 3
    assert brokers in done.stderr
    assert "Traceback" not in done.stderr
