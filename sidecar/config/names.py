"""One name for each setting, from which its flag, its variable and its key all follow."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeGuard, get_args, get_origin

from pydantic import SecretStr
from pydantic.fields import FieldInfo

from sidecar.model.settings import Settings

VARIABLE_PREFIX = "RAG_SIDECAR_"


@dataclass(frozen=True)
class Setting:
    path: tuple[str, ...]
    field: FieldInfo

    @property
    def name(self) -> str:
        return "_".join(self.path)

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def is_list(self) -> bool:
        return get_origin(self.field.annotation) in (tuple, list, frozenset)

    @property
    def is_secret(self) -> bool:
        return SecretStr in _types_in(self.field.annotation)

    @property
    def is_structured(self) -> bool:
        """It holds mappings, so it has no flag."""
        return any(t is dict or _is_settings(t) for t in _types_in(self.field.annotation))

    @property
    def inner_keys(self) -> list[str]:
        """The keys that its mappings may have."""
        models = filter(_is_settings, _types_in(self.field.annotation))
        return [f.alias or name for model in models for name, f in model.model_fields.items()]


@cache
def settings_of(model: type[Settings]) -> dict[str, Setting]:
    return {setting.name: setting for setting in _walk(model, ())}


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest known word, or nothing."""
    nearest = difflib.get_close_matches(word, list(known), n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""


def _walk(model: type[Settings], path: tuple[str, ...]) -> Iterator[Setting]:
    for name, field in model.model_fields.items():
        if _is_settings(field.annotation):
            yield from _walk(field.annotation, (*path, name))
        else:
            yield Setting((*path, name), field)


def _is_settings(annotation: Any) -> TypeGuard[type[Settings]]:
    return isinstance(annotation, type) and issubclass(annotation, Settings)


def _types_in(annotation: Any) -> list[Any]:
    inner = [t for argument in get_args(annotation) for t in _types_in(argument)]
    return [get_origin(annotation) or annotation, *inner]
