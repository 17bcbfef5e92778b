"""The `mapping` section of the configuration."""

from sidecar.model.settings import Settings


class MappingSettings(Settings):
    """Where the fields are, for a shape that is not known."""
