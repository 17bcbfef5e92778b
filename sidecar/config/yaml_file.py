"""Reads a YAML file, and remembers the line of each key."""

from pathlib import Path
from typing import Any, cast

import yaml

from sidecar.model.errors import UsageError

MAX_BYTES = 1024 * 1024
_MAX_DEPTH = 64
_MAX_NODES = 200_000


class Lined(dict[Any, Any]):
    """A mapping that knows where its keys stood."""

    lines: dict[Any, int]


class _Loader(yaml.SafeLoader):
    def lined(self, node: yaml.MappingNode) -> Lined:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, "a key is repeated", key.start_mark)
                seen.add(key.value)
        mapping = Lined(self.construct_mapping(node, deep=True))
        mapping.lines = {self.construct_object(k): k.start_mark.line + 1 for k, _ in node.value}
        return mapping


_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.lined)
# A bare date stays the text that was typed, so that it can match a metadata value.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: str(node.value))


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes.")
    try:
        _check_size(data)
        return yaml.load(data, _Loader)
    except yaml.MarkedYAMLError as error:
        # Not the whole error: it quotes the line, which may hold a secret.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}:{line}: not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError):
        raise UsageError(f"{path}: not valid YAML text. Save it as UTF-8.") from None


def _check_size(data: bytes) -> None:
    """Refuse deep nesting, and aliases that expand without bound, before building anything."""
    total = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(data, yaml.SafeLoader):
        total += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        if len(opened) > _MAX_DEPTH or total > _MAX_NODES:
            problem = f"over the limit of {_MAX_DEPTH} levels or {_MAX_NODES:,} values"
            raise yaml.MarkedYAMLError(None, None, problem, cast(yaml.Mark, event.start_mark))
