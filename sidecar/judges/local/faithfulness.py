"""A claim's risk, from its word features and what the entailment model makes of it."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from math import log
from typing import NamedTuple

import msgspec

from sidecar.judges.local.entailment import Inference
from sidecar.judges.words.features import Reading
from sidecar.judges.words.logistic import Logistic

FILE_NAME = "coefficients.json"


class Features(NamedTuple):
    new_count: float
    new_pairs: float
    new_number: float
    new_name: float
    neighbours: float
    doubt: float
    contradiction: float
    lone: float
    lone_doubt: float


class Coefficients(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    intercept: float
    weights: dict[str, float]
    """By the name of the feature."""
    threshold: float
    """A claim whose risk reaches this is unsupported."""

    def risks(self, claims: Iterable[Features]) -> list[float]:
        """For each claim, the probability that it is unsupported."""
        model = Logistic(self.intercept, tuple(self.weights[name] for name in Features._fields))
        return [model.probability(claim) for claim in claims]


def shipped() -> Coefficients:
    data = files("sidecar.judges.local").joinpath(FILE_NAME).read_bytes()
    return msgspec.json.decode(data, type=Coefficients)


def features(reading: Reading, inferences: Sequence[Inference]) -> list[Features]:
    lone = 1 / len(inferences)
    return [
        Features(*c.features, _doubt(i), i.contradicted, lone, lone * _doubt(i))
        for c, i in zip(reading.claims, inferences, strict=True)
    ]


def _doubt(inference: Inference) -> float:
    entailed = min(max(inference.entailed, 0.005), 0.995)
    return log((1 - entailed) / entailed)
