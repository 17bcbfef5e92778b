"""The `registry` section of the configuration."""

from sidecar.model.settings import Settings


class RegistrySettings(Settings):
    """The Confluent Schema Registry."""
