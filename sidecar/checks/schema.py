"""JSON Schema validation that fetches nothing and matches patterns with RE2."""

import copy
import json
from collections.abc import Callable, Iterator
from typing import Any

import jsonschema
import referencing
import referencing.exceptions
import referencing.jsonschema

from sidecar.checks.patterns import TextPattern

_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")


def compile_schema(schema: dict[str, Any]) -> Callable[[Any], bool]:
    """A test of a JSON value. Raises ValueError when the schema is unusable."""
    schema = copy.deepcopy(schema)
    draft: Any = jsonschema.Draft202012Validator
    if isinstance(schema.get("$schema"), str):
        draft = jsonschema.validators.validator_for(schema, default=draft)
    _check(draft, schema)
    dialect = referencing.jsonschema.specification_with(draft.ID_OF(draft.META_SCHEMA))
    parts = _parts(schema, draft, dialect)
    for part in parts:
        # Wherever it meets this key, jsonschema goes back to its own backtracking keywords.
        part.pop("$schema", None)
    keys = {key for part in parts for key in part}
    if {"unevaluatedProperties", "patternProperties"} <= keys:
        raise ValueError(
            "use additionalProperties, not unevaluatedProperties, with patternProperties"
        )
    keywords = _Keywords(parts)
    extend: Any = jsonschema.validators.extend
    validator = extend(
        draft,
        {
            "pattern": keywords.pattern,
            "patternProperties": keywords.pattern_properties,
            "additionalProperties": keywords.additional_properties,
            "uniqueItems": _unique_items,
        },
    )
    is_valid: Callable[[Any], bool] = validator(schema, registry=referencing.Registry()).is_valid
    return is_valid


def _check(draft: Any, schema: Any) -> None:
    try:
        # With no format checker, since that would read patterns as Python's `re` does.
        draft.check_schema(schema, format_checker=None)
    except jsonschema.SchemaError as error:
        raise ValueError(f"not a valid JSON Schema at {error.json_path}: {error.message}") from None


def _parts(schema: dict[str, Any], draft: Any, dialect: Any) -> list[dict[str, Any]]:
    """Every subschema that validation can reach."""
    root = dialect.create_resource(schema)
    registry: Any = referencing.Registry()
    pending = [(root, registry.resolver_with_root(root))]
    seen: dict[int, dict[str, Any]] = {}
    while pending:
        resource, resolver = pending.pop()
        part = resource.contents
        if not isinstance(part, dict) or id(part) in seen:
            continue
        seen[id(part)] = part
        pending += [(sub, resolver.in_subresource(sub)) for sub in resource.subresources()]
        for reference in (part[key] for key in _REFERENCES if key in part):
            try:
                target = resolver.lookup(reference)
            except referencing.exceptions.Unresolvable:
                raise ValueError(
                    f"$ref {reference!r} is not in this schema, and nothing is fetched; "
                    "copy it under $defs"
                ) from None
            _check(draft, target.contents)
            pending.append((dialect.create_resource(target.contents), target.resolver))
    return list(seen.values())


class _Keywords:
    def __init__(self, parts: list[dict[str, Any]]) -> None:
        sources = [part["pattern"] for part in parts if "pattern" in part]
        sources += [source for part in parts for source in part.get("patternProperties", ())]
        self._patterns = {source: TextPattern(source) for source in sources}

    def pattern(self, _validator: Any, source: str, value: Any, _schema: Any) -> Iterator[Any]:
        if isinstance(value, str) and not self._patterns[source].occurs_in(value):
            yield jsonschema.ValidationError("does not match the pattern")

    def pattern_properties(
        self, validator: Any, rules: dict[str, Any], value: Any, _schema: Any
    ) -> Iterator[Any]:
        for key in value if isinstance(value, dict) else ():
            for source, rule in rules.items():
                if self._patterns[source].occurs_in(key):
                    yield from validator.descend(value[key], rule)

    def additional_properties(
        self, validator: Any, rule: Any, value: Any, schema: dict[str, Any]
    ) -> Iterator[Any]:
        patterns = [self._patterns[source] for source in schema.get("patternProperties", ())]
        for key in value if isinstance(value, dict) else ():
            named = key in schema.get("properties", ())
            if not named and not any(pattern.occurs_in(key) for pattern in patterns):
                yield from validator.descend(value[key], rule)


def _unique_items(_validator: Any, wanted: bool, value: Any, _schema: Any) -> Iterator[Any]:
    """By hashing: the library compares every pair of objects."""
    if wanted and isinstance(value, list):
        items = json.loads(json.dumps(value), parse_float=_whole_if_possible)
        if len({json.dumps(item, sort_keys=True) for item in items}) < len(items):
            yield jsonschema.ValidationError("has repeated items")


def _whole_if_possible(written: str) -> float:
    number = float(written)
    return int(number) if number.is_integer() else number
