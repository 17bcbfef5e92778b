"""From a plain JSON value in this project's own shape to an event."""

from typing import Any

from sidecar.formats.rejection import RecordError, keys_found, kind_of, wrong_type
from sidecar.formats.timestamps import to_rfc3339
from sidecar.model.event import Chunk, Event, Turn

_TEXT_KEYS = ("text", "content", "page_content", "pageContent")


def to_event(record: object, default_id: str) -> Event:
    """Raises `RecordError`. Every record passes here, so the usual case is tested first."""
    if type(record) is not dict:
        raise RecordError("not_an_object", f"the record is {kind_of(record)}, not an object")
    question, answer = record.get("question"), record.get("answer")
    if type(question) is not str or type(answer) is not str:
        raise _required_field_error(record)
    event_id = record.get("id")
    contexts = record.get("contexts")
    history = record.get("history")
    ground_truth = record.get("ground_truth")
    timestamp = record.get("timestamp")
    metadata = record.get("metadata")
    if ground_truth is not None and type(ground_truth) is not str:
        raise wrong_type("ground_truth", "a string", ground_truth)
    if metadata is not None and type(metadata) is not dict:
        raise wrong_type("metadata", "an object", metadata)
    return Event(
        id=(event_id if type(event_id) is str else _id(event_id, "id")) or default_id,
        question=question,
        contexts=None if contexts is None else _chunks(contexts),
        answer=answer,
        history=() if history is None else _turns(history),
        ground_truth=ground_truth,
        timestamp=None if timestamp is None or timestamp == "" else to_rfc3339(timestamp),
        metadata=metadata or {},
    )


def _required_field_error(record: dict[str, Any]) -> RecordError:
    if absent := [name for name in ("question", "answer") if name not in record]:
        detail = f"no {' or '.join(absent)} field. {keys_found(record)}"
        return RecordError("missing_field", detail)
    name = "answer" if isinstance(record["question"], str) else "question"
    return wrong_type(name, "a string", record[name])


def _id(value: object, place: str) -> str:
    """Empty when there is none."""
    if value is None:
        return ""
    if type(value) is float and value.is_integer():
        # pandas turns a column of integers into floats as soon as one is missing.
        return str(int(value))
    if type(value) in (str, int, float):
        return str(value)
    raise wrong_type(place, "a string or a number", value)


def _chunks(contexts: object) -> tuple[Chunk, ...]:
    if type(contexts) is not list:
        raise wrong_type("contexts", "a list", contexts)
    chunks: list[Chunk] = []
    for item in contexts:
        if type(item) is dict:
            chunk_id, text = item.get("id"), item.get("text")
            has_text = type(text) is str and text and not text.isspace()
            if has_text and type(chunk_id) is str and chunk_id:
                chunks.append(Chunk(chunk_id, text))
            else:
                chunks.append(_chunk(item, len(chunks)))
        elif type(item) is str:
            chunks.append(Chunk(str(len(chunks) + 1), item))
        else:
            raise wrong_type(f"contexts[{len(chunks)}]", "a string or an object", item)
    return tuple(chunks)


def _chunk(item: dict[str, Any], index: int) -> Chunk:
    chunk_id = _id(item.get("id"), f"contexts[{index}].id")
    text = None
    for key in _TEXT_KEYS:
        if (value := item.get(key)) is None:
            continue
        if type(value) is not str:
            raise wrong_type(f"contexts[{index}].{key}", "a string", value)
        text = value
        if text.strip():
            break
    if text is None and (
        not chunk_id or any(_holds_text(item[key]) for key in item if key not in ("id", "score"))
    ):
        detail = f"contexts[{index}] has no text under {', '.join(_TEXT_KEYS)}. {keys_found(item)}"
        raise RecordError("missing_field", detail)
    return Chunk(chunk_id or str(index + 1), text)


def _holds_text(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_text, value.values()))
    if isinstance(value, list):
        return any(map(_holds_text, value))
    if isinstance(value, str):
        return bool(value.strip())
    return value is not None and not isinstance(value, int | float)


def _turns(history: object) -> tuple[Turn, ...]:
    if type(history) is not list:
        raise wrong_type("history", "a list", history)
    turns = []
    for index, item in enumerate(history):
        if type(item) is not dict:
            raise wrong_type(f"history[{index}]", "an object with a role and content", item)
        for key in ("role", "content"):
            if key not in item:
                detail = f"history[{index}] has no {key} field. {keys_found(item)}"
                raise RecordError("missing_field", detail)
        role, content = item["role"], item["content"]
        if type(role) is not str:
            raise wrong_type(f"history[{index}].role", "a string", role)
        if type(content) is str:
            turns.append(Turn(role, content))
        elif content is not None:  # A turn that only calls a tool has null here.
            raise wrong_type(f"history[{index}].content", "a string", content)
    return tuple(turns)
