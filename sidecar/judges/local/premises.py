"""The few passages against which the entailment model reads a claim."""

from collections.abc import Sequence

from sidecar.judges.words.evidence import ContextIndex, Passage

# Cost grows with the premise, and the model was trained on short ones.
_MOST_CHARACTERS = 560
_MOST_PASSAGES = 5
_ROOM_FOR_NEIGHBOURS = 280


def select(wanted: Sequence[str], index: ContextIndex, asked: Sequence[str] = ()) -> list[Passage]:
    """The best passage, then those that hold what it lacks, then its neighbours. Best first.

    A claim that shares no term with any passage may still be a paraphrase, so it is read against
    what best fits the question.
    """
    chosen = index.best_passages(wanted, 1) or index.best_passages(asked, 1) or index.passages[:1]
    if not chosen:
        return []
    left = [term for term in wanted if term not in chosen[0].terms]
    while len(chosen) < _MOST_PASSAGES and (found := index.best_passages(left, 4)):
        room = _MOST_CHARACTERS - _size(chosen)
        fitting = [passage for passage in found if len(passage.text) <= room]
        if not fitting:
            break
        chosen.append(min(fitting, key=lambda p: _merit(p, left, chosen[0])))
        left = [term for term in left if term not in chosen[-1].terms]
    # What "it" stands for is in the sentence before, and an exception often in the one after.
    for step in (-1, 1, -2, 2):
        number = chosen[0].number + step
        if 0 <= number < len(index.passages) and (near := index.passages[number]) not in chosen:
            fits = _size(chosen) + len(near.text) <= _ROOM_FOR_NEIGHBOURS
            if fits and near.chunk == chosen[0].chunk:
                chosen.append(near)
    return chosen


def as_text(passages: Sequence[Passage]) -> str:
    """In the order of the chunks, each as a sentence."""
    texts = (passage.text.strip() for passage in sorted(passages, key=lambda p: p.number))
    return " ".join(text + "." if text[-1].isalnum() else text for text in texts)


def _size(passages: Sequence[Passage]) -> int:
    return sum(len(passage.text) for passage in passages)


def _merit(passage: Passage, left: Sequence[str], best: Passage) -> tuple[int, int]:
    return -len(passage.terms.intersection(left)), abs(passage.number - best.number)
