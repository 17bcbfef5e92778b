"""The `local` section of the configuration."""

from sidecar.model.settings import Settings


class LocalSettings(Settings):
    """Which models judge, and where they are kept."""
