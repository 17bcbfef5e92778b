"""Metric labels from event metadata, bounded in number and free of personal data."""

from collections.abc import Mapping

from sidecar.model.metadata import scalar_text
from sidecar.telemetry.settings import MetricsSettings, label_name

OTHER = "other"
_MAX_LENGTH = 100
# Caps on each label multiply, so their combinations have a cap of their own.
MAX_COMBINATIONS = 200


class MetadataLabels:
    def __init__(self, settings: MetricsSettings) -> None:
        self.names = tuple(label_name(key) for key in settings.labels)
        self._cap = settings.max_label_values
        self._values: dict[str, set[str]] = {key: set() for key in settings.labels}
        self._combinations: set[tuple[str, ...]] = set()

    def values(self, redacted: Mapping[str, object]) -> tuple[str, ...]:
        """The label values for redacted metadata. A missing key gives the empty label."""
        values = tuple(self._admit(key, scalar_text(redacted.get(key))) for key in self._values)
        if len(self._combinations) < max(MAX_COMBINATIONS, self._cap + 2):
            self._combinations.add(values)
        return values if values in self._combinations else (OTHER,) * len(values)

    def _admit(self, key: str, value: str | None) -> str:
        if not value:
            return ""
        known = self._values[key]
        if len(known) < self._cap and len(value) <= _MAX_LENGTH:
            known.add(value)
        return value if value in known else OTHER
