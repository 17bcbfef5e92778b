"""An interval for the mean of paired differences, from inverting the sign-flip test.

Scores are lumpy and most differences are 0, where a t interval is too sure of itself. Here the
ends are order statistics of the means of subsamples (Hartigan's typical values).
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_SUBSAMPLES = 4095
_ALL_SUBSAMPLES_UP_TO = 12
_BATCH = 63
_TAIL = 40  # one in 40 on each side


def paired_interval(differences: Sequence[float]) -> tuple[float, float] | None:
    """A 95% interval, the same on every call. None for under 6 pairs, which can show nothing."""
    means = np.sort(_subsample_means(np.asarray(differences, dtype=np.float64)))
    rank = (len(means) + 1) // _TAIL
    return (float(means[rank - 1]), float(means[-rank])) if rank else None


def _subsample_means(values: NDArray[np.float64]) -> NDArray[np.float64]:
    count = len(values)
    if count <= _ALL_SUBSAMPLES_UP_TO:
        return _means(np.arange(1, 2**count)[:, None] >> np.arange(count) & 1 == 1, values)
    random = np.random.default_rng(0)
    batches = (
        random.integers(2, size=(_BATCH, count), dtype=np.bool_)
        for _ in range(_SUBSAMPLES // _BATCH)
    )
    return np.concatenate([_means(chosen, values) for chosen in batches])


def _means(chosen: NDArray[np.bool_], values: NDArray[np.float64]) -> NDArray[np.float64]:
    sizes = chosen.sum(axis=1)
    sums = np.einsum("ij,j->i", chosen, values)
    return np.asarray(sums[sizes > 0] / sizes[sizes > 0], dtype=np.float64)
