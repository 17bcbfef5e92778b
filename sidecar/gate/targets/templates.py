"""`{{question}}` takes a part of the case, and `${NAME}` a variable of the environment."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sidecar.config.names import suggestion
from sidecar.gate.targets.exchange import TargetError
from sidecar.gate.targets.wire import INPUTS
from sidecar.model.errors import UsageError

_SLOT = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")
VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET_NAME = re.compile("authorization|key|token|secret|passw|cookie|credential", re.IGNORECASE)
_SHORTEST_SECRET = 8


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def slots(template: object) -> set[str]:
    """The inputs that a template names. Raises `ValueError` for one that does not exist."""
    named = {slot for text in strings_in(template) for slot in _SLOT.findall(text)}
    for slot in sorted(named):
        if slot not in INPUTS and not slot.startswith("metadata."):
            hint = suggestion(slot, INPUTS) or f" Choose from {', '.join(INPUTS)}."
            raise ValueError(f"{{{{{slot}}}}} is unknown.{hint}")
    return {slot.partition(".")[0] for slot in named}


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def fill(template: Any, inputs: Mapping[str, Any]) -> Any:
    """Values go into the parsed template, so no question can change the request's shape."""
    if isinstance(template, dict):
        return {key: fill(item, inputs) for key, item in template.items()}
    if isinstance(template, list):
        return [fill(item, inputs) for item in template]
    if not isinstance(template, str):
        return template
    whole = _SLOT.fullmatch(template)
    return _value(whole[1], inputs) if whole else fill_text(template, inputs)


def fill_text(template: str, inputs: Mapping[str, Any], escape: Callable[[str], str] = str) -> str:
    def text(slot: re.Match[str]) -> str:
        value = _value(slot[1], inputs)
        return escape(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))

    return _SLOT.sub(text, template)


def _value(slot: str, inputs: Mapping[str, Any]) -> Any:
    name, _, key = slot.partition(".")
    if key and key not in inputs[name]:
        raise TargetError("bad_request", f"the template needs {slot}, which the case lacks")
    return inputs[name][key] if key else inputs[name]


class Variables:
    """Expands variables, and remembers which of them were credentials."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        self._environ = environ
        self._secrets: dict[str, str] = {}

    def expand(self, text: str, setting: str) -> str:
        def value(variable: re.Match[str]) -> str:
            name = variable[1]
            if not (found := self._environ.get(name, "").strip()):
                raise UsageError(f"{setting} needs the variable {name}, which is not set.")
            if not found.isprintable():
                raise UsageError(f"{setting}: the variable {name} holds a control character.")
            if is_secret_name(f"{name} {setting}") and len(found) >= _SHORTEST_SECRET:
                self._secrets[name] = found
            return found

        return VARIABLE.sub(value, text)

    def echoed_in(self, value: object) -> str | None:
        """The name of a credential whose value is in `value`."""
        texts = list(strings_in(value))
        return next((n for n, s in self._secrets.items() if any(s in t for t in texts)), None)
