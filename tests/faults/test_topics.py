"""Topics that come, grow, shrink and go."""

import asyncio
import threading
import uuid

from sidecar.stream.settings import StreamSettings
from tests.support.streaming import PATIENCE, Streaming, wait_committed
from tests.support.tools import wait_until


def new_name():
    return f"t{uuid.uuid4().hex[:12]}"


def test_an_absent_topic_is_named_not_created_and_read_whole_when_it_comes(kafka):
    topic = new_name()
    with Streaming(kafka, topic, from_beginning=False) as reading:
        reading.wait_unready(f"topic {topic} does not exist")
        wait_until(lambda: reading.stream._feeding, "the group", PATIENCE)
        assert not kafka.has_topic(topic)
        kafka.produce(kafka.create_topic(2, topic), ["a", "b"])
        reading.wait_for("a", "b")
        reading.wait_ready()


def test_an_absent_topic_does_not_block_the_others(kafka):
    first, absent, second = kafka.create_topic(), new_name(), kafka.create_topic()
    kafka.produce(first, ["a"])
    kafka.produce(second, ["b"])
    with Streaming(kafka, first, absent, second) as reading:
        reading.wait_for("a", "b")
        reading.wait_ready()
        assert reading.troubles["topic"] == 1
    assert not kafka.has_topic(absent)


def test_a_new_partition_is_read_whole_even_if_it_came_while_we_were_down(kafka):
    topic = kafka.create_topic()
    kafka.produce(topic, ["history"])
    with Streaming(kafka, topic, from_beginning=False) as first:
        first.wait_ready()
        kafka.grow_topic(topic, 2)
        kafka.produce(topic, ["while up"], partition=1)
        first.wait_for("while up")
    kafka.grow_topic(topic, 3)
    kafka.produce(topic, ["while down"], partition=2)
    with Streaming(kafka, topic, from_beginning=False, group=first.group) as second:
        second.wait_for("while down")
    assert first.values + second.values == ["while up", "while down"]


def test_a_pattern_finds_new_topics_and_never_our_own(kafka):
    prefix = new_name()

    class Writing(StreamSettings):
        def own_topics(self):
            return frozenset({f"{prefix}-out"})

    old = kafka.create_topic(1, f"{prefix}-old")
    for topic in (old, f"{prefix}-out", f"{prefix}-old.more"):
        kafka.produce(topic if topic == old else kafka.create_topic(1, topic), ["unwanted"])
    settings = {"topic_pattern": rf"{prefix}-\w+|__.*", "from_beginning": False}
    with Streaming(kafka, kind=Writing, **settings) as reading:
        reading.wait_ready()
        kafka.produce(old, ["a"])
        kafka.produce(kafka.create_topic(1, f"{prefix}-new"), ["b"])
        reading.wait_for("a", "b")
    assert sorted(reading.values) == ["a", "b"]


def test_a_pattern_that_matches_nothing_says_so_and_waits(kafka):
    topic = new_name()
    with Streaming(kafka, topic_pattern=f"{topic}.*", from_beginning=False) as reading:
        reading.wait_unready("no topic matches")
        kafka.produce(kafka.create_topic(1, topic), ["a"])
        reading.wait_for("a")


def test_a_deleted_topic_is_not_made_again_and_its_successor_is_read_whole(kafka):
    topic = kafka.create_topic()
    kafka.produce(topic, ["history"] * 2)
    with Streaming(kafka, topic, from_beginning=False) as reading:
        reading.wait_ready()
        kafka.delete_topic(topic)
        reading.wait_unready("does not exist")
        assert not kafka.has_topic(topic)
        kafka.produce(kafka.create_topic(1, topic), ["a", "b", "c"])
        reading.wait_for("a", "b", "c")
        wait_committed(kafka, reading.group, topic)


def test_an_offset_past_the_end_goes_back_to_the_oldest_record(kafka):
    topic, group = kafka.create_topic(), new_name()
    kafka.produce(topic, ["a", "b"])
    kafka.commit(group, topic, 50)
    with Streaming(kafka, topic, from_beginning=False, group=group) as reading:
        reading.wait_for("a", "b")
        wait_committed(kafka, group, topic)
    assert (reading.troubles["reset"], reading.lost_records) == (1, 0)


def test_retention_that_overtakes_a_paused_reader_is_counted_exactly(kafka):
    topic, released = kafka.create_topic(), threading.Event()
    kafka.produce(topic, map(str, range(2000)))

    async def held(record):
        while not released.is_set():
            await asyncio.sleep(0.05)

    with Streaming(kafka, topic, job=held) as reading:
        wait_until(lambda: reading.paused, "the pause", PATIENCE)
        kafka.delete_records(topic, below=1900)
        released.set()
        wait_committed(kafka, reading.group, topic)
    assert reading.values[-100:] == [str(n) for n in range(1900, 2000)]
    assert 0 < reading.lost_records == 2000 - len(reading.values)
