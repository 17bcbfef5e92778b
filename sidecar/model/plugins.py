"""The user's own code, named in a setting as MODULE:NAME."""

import importlib
from typing import Any

from sidecar.model.errors import UsageError


def load_plugin(setting: str, reference: str, method: str, *attributes: str) -> Any:
    """A named object that has `method`: the one at MODULE:NAME, or what calling that gives."""
    found = import_named(setting, reference)
    if isinstance(found, type) or not hasattr(found, method):
        try:
            found = found()
        except Exception as error:
            raise _cannot_load(setting, reference, error, quote=True) from None
    if missing := [a for a in ("name", method, *attributes) if not hasattr(found, a)]:
        raise UsageError(f"{setting}: {reference} has no {' and no '.join(missing)}.")
    return found


def import_named(setting: str, reference: str, *, handles_secrets: bool = False) -> Any:
    """The object at MODULE:NAME. What a module that `handles_secrets` raises is not quoted."""
    module, _, name = reference.partition(":")
    try:
        return getattr(importlib.import_module(module), name)
    except Exception as error:
        quote = not handles_secrets or isinstance(error, ImportError | AttributeError)
        raise _cannot_load(setting, reference, error, quote=quote) from None


def _cannot_load(setting: str, reference: str, error: Exception, *, quote: bool) -> UsageError:
    cause = f"{type(error).__name__}: {error}" if quote else type(error).__name__
    return UsageError(
        f"{setting}: cannot load {reference}: {cause}. "
        "Write MODULE:NAME, with the module installed or on PYTHONPATH."
    )
