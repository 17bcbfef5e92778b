"""The fitted numbers that ship with the judge, and a claim's risk under them."""

from importlib.resources import files

import msgspec

from sidecar.judges.words.features import Features
from sidecar.judges.words.logistic import Logistic

FILE_NAME = "coefficients.json"


class Coefficients(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    intercept: float
    weights: dict[str, float]
    """By the name of the feature."""
    threshold: float
    """A claim whose risk reaches this is unsupported."""

    def model(self) -> Logistic:
        return Logistic(self.intercept, tuple(self.weights[name] for name in Features._fields))


def shipped() -> Coefficients:
    data = files("sidecar.judges.words").joinpath(FILE_NAME).read_bytes()
    return msgspec.json.decode(data, type=Coefficients)
