"""The `hunt` section of the configuration."""

from sidecar.model.settings import Settings, Share


class HuntSettings(Settings):
    rate: Share = 0
    """The riskiest share of events that is judged besides the random sample."""
