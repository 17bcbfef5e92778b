"""Short, stable versions for judges."""

import hashlib
import json


def fingerprint(*parts: object) -> str:
    """A hash of JSON values: what decides a judge's verdicts, and never the release."""
    canonical = json.dumps(parts, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:12]
