"""Records as Confluent's and CloudEvents' own libraries write them.

`python -m tests.formats.envelopes.producers` records them again in recorded.json.
"""

import json
from datetime import UTC, datetime
from pathlib import Path

from tests.support.registry import MockRegistry

RECORDED = Path(__file__).with_name("recorded.json")
WHEN = datetime(2026, 1, 5, 10, tzinfo=UTC)
EVENT = {
    "id": "r-1",
    "question": "How long do refunds take?",
    "contexts": [{"id": "doc-7", "text": "Refunds take 5 days – at most."}],
    "answer": "5 days.",
}
CHUNK_SCHEMA = {
    "type": "record",
    "name": "Chunk",
    "namespace": "rag",
    "fields": [{"name": "id", "type": "string"}, {"name": "text", "type": ["null", "string"]}],
}
EVENT_SCHEMA = {
    "type": "record",
    "name": "Event",
    "namespace": "rag",
    "fields": [
        {"name": "id", "type": ["null", "string"]},
        {"name": "question", "type": "string"},
        {"name": "contexts", "type": {"type": "array", "items": "rag.Chunk"}},
        {"name": "answer", "type": "string"},
        {"name": "timestamp", "type": {"type": "long", "logicalType": "timestamp-micros"}},
    ],
}
REFERENCE = {"name": "rag.Chunk", "subject": "rag/chunk", "version": 1}


def fill(registry: MockRegistry) -> None:
    """The schemas under the ids that they had when the records were made."""
    registry.add(CHUNK_SCHEMA, REFERENCE["subject"])
    for _ in range(3):
        registry.add(EVENT_SCHEMA, references=[REFERENCE])
        registry.add({"type": "object"}, schemaType="JSON")


def confluent_records(registry: MockRegistry) -> dict:
    from confluent_kafka import schema_registry as confluent
    from confluent_kafka.schema_registry.avro import AvroSerializer
    from confluent_kafka.schema_registry.json_schema import JSONSerializer
    from confluent_kafka.serialization import MessageField, SerializationContext

    registry.add(CHUNK_SCHEMA, REFERENCE["subject"])
    avro = confluent.Schema(
        json.dumps(EVENT_SCHEMA), "AVRO", [confluent.SchemaReference(**REFERENCE)]
    )
    forms = {
        "id": confluent.prefix_schema_id_serializer,
        "guid": lambda payload, _, schema_id: schema_id.guid_to_bytes() + payload,
        "header": confluent.header_schema_id_serializer,
    }
    records = {}
    for form, write_id in forms.items():
        client = confluent.SchemaRegistryClient({"url": registry.url})
        conf = {"schema.id.serializer": write_id, "subject.name.strategy.type": "TOPIC"}
        for name, serialise, when in (
            ("avro", AvroSerializer(client, avro, conf=conf), WHEN),
            ("json", JSONSerializer('{"type": "object"}', client, conf=conf), WHEN.isoformat()),
        ):
            context = SerializationContext("events", MessageField.VALUE, [])
            value = serialise({**EVENT, "timestamp": when}, context)
            records[f"{name}-{form}"] = value, context.headers
    return records


def cloudevents_records() -> dict:
    from cloudevents.core.bindings import kafka
    from cloudevents.core.v1.event import CloudEvent

    attributes = {"id": "r-1", "type": "rag.answered", "source": "/support", "time": WHEN}
    data = {name: value for name, value in EVENT.items() if name != "id"}
    as_json = CloudEvent({**attributes, "datacontenttype": "application/json"}, data)
    messages = {
        "cloudevents-binary": kafka.to_binary_event(as_json),
        "cloudevents-structured": kafka.to_structured_event(as_json),
        "cloudevents-base64": kafka.to_structured_event(
            CloudEvent(dict(attributes), json.dumps(data).encode())
        ),
    }
    return {name: (each.value, list(each.headers.items())) for name, each in messages.items()}


def recorded() -> dict:
    return {
        name: (bytes.fromhex(value), [(key, bytes.fromhex(raw)) for key, raw in headers.items()])
        for name, (value, headers) in json.loads(RECORDED.read_text()).items()
    }


if __name__ == "__main__":
    with MockRegistry() as mock:
        made = confluent_records(mock) | cloudevents_records()
    as_text = {
        name: [value.hex(), {key: raw.hex() for key, raw in headers}]
        for name, (value, headers) in made.items()
    }
    RECORDED.write_text(json.dumps(as_text, indent=1) + "\n")
