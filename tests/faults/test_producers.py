"""What producers and topics may do to a log, seen through the ledger."""

import uuid

from tests.support.events import read_lines, record
from tests.support.running import Running, samples
from tests.support.streaming import PATIENCE, Streaming, wait_committed
from tests.support.tools import wait_until

CODECS = ("gzip", "snappy", "lz4", "zstd")


def test_every_codec_is_read_whether_the_producer_or_the_topic_sets_it(kafka):
    topics, expected = [], []
    for codec in CODECS:
        for on_producer, on_topic in [(codec, "producer"), ("none", codec)]:
            topics.append(topic := kafka.create_topic(compression_type=on_topic))
            producer = kafka.producer(compression_type=on_producer)
            for value in [f"{topic} {n} ".ljust(100, "x") for n in range(20)]:
                producer.produce(topic, value.ljust(5000, "x"))
                expected.append(value)
            producer.flush(PATIENCE)
            assert kafka.segments(topic)[0].stat().st_size < 20 * 1000
    with Streaming(kafka, *topics) as reading:
        reading.wait_for(*expected)
    assert len(reading.values) == len(expected)


def test_aborted_records_are_not_judged_and_lag_reaches_zero(kafka, tmp_path):
    topic, path = kafka.create_topic(), tmp_path / "results"
    producer = kafka.producer(transactional_id=topic)
    producer.init_transactions(PATIENCE)

    def begin(name):
        producer.begin_transaction()
        for n in range(3):
            producer.produce(topic, record(f"{name}{n}"))
        producer.flush(PATIENCE)

    begin("aborted")
    producer.abort_transaction(PATIENCE)
    begin("a")
    producer.commit_transaction(PATIENCE)
    begin("b")
    with Running(kafka.address, topic, results=path) as sidecar:
        wait_until(lambda: kafka.committed(sidecar.group, topic) == {0: 8}, "a commit", PATIENCE)
        assert sidecar.total("llm_eval_records_total") == 3
        producer.commit_transaction(PATIENCE)
        begin("aborted")
        producer.abort_transaction(PATIENCE)
        wait_until(lambda: kafka.committed(sidecar.group, topic) == {0: 16}, "a commit", PATIENCE)

        def lags():
            return [sample.value for sample in samples(sidecar.metrics(), "llm_eval_lag_records")]

        wait_until(lambda: lags() == [0], "no lag", PATIENCE)
        assert sidecar.total("llm_eval_records_total") == 6
    assert sorted(r["id"] for r in read_lines(path)) == ["a0", "a1", "a2", "b0", "b1", "b2"]


def test_after_retention_it_counts_the_loss_and_goes_on_from_the_oldest(kafka, tmp_path):
    topic, group, path = kafka.create_topic(), uuid.uuid4().hex, tmp_path / "results"
    kafka.produce(topic, [record(str(n)) for n in range(10)])
    kafka.commit(group, topic, 2)
    kafka.delete_records(topic, below=7)
    with Running(kafka.address, topic, group=group, from_beginning=False, results=path) as sidecar:
        wait_committed(kafka, group, topic)
        assert sidecar.total("llm_eval_lost_records_total") == 5
        (entry,) = sidecar.logs("records were deleted before we read them")
    assert (entry["partition"], entry["lost"]) == (f"{topic}:0", 5)
    assert sorted(result["id"] for result in read_lines(path)) == ["7", "8", "9"]
