"""Ranking metrics at a cut-off, as trec_eval defines them."""

from collections.abc import Sequence
from math import fsum, log2


def retrieval_scores(grades: Sequence[float], ideal: Sequence[float], k: int) -> dict[str, float]:
    """`grades` are the retrieved chunks', in order, and `ideal` those of all the relevant ones.

    A grade above 0 is relevant. An empty `ideal` means that nobody knows what was missed: there
    is then no recall or F1, and the best ranking is that of the retrieved chunks themselves.
    """
    if k < 1:
        raise ValueError("k must be at least 1")
    best = sorted((grade for grade in ideal or grades if grade > 0), reverse=True)
    if sum(grade > 0 for grade in grades) > len(best):
        raise ValueError("more relevant chunks were retrieved than exist")
    ranks = [rank for rank, grade in enumerate(grades[:k], 1) if grade > 0]
    found, relevant = len(ranks), max(1, len(best))
    scores = {
        "hit": float(found > 0),
        "mrr": 1 / ranks[0] if ranks else 0.0,
        "map": fsum(n / rank for n, rank in enumerate(ranks, 1)) / relevant,
        "ndcg": min(1.0, _gain(grades[:k]) / _gain(best[:k])) if ranks else 0.0,
        "precision": found / k,
    }
    if ideal:
        scores |= {"recall": found / relevant, "f1": 2 * found / (k + relevant)}
    return scores


def _gain(grades: Sequence[float]) -> float:
    return fsum(grade / log2(rank + 1) for rank, grade in enumerate(grades, 1) if grade > 0)
