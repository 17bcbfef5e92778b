"""Fit the `words` judge, and measure it beside the trivial baselines.

python -m benchmarks.fit_words DATA [--write]
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import msgspec
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from benchmarks.labelled import Example, load
from sidecar.judges.words import coefficients, logistic
from sidecar.judges.words.coefficients import Coefficients, has_floor
from sidecar.judges.words.features import Features, Sentence, read
from sidecar.judges.words.judge import WordsJudge
from sidecar.judges.words.relevance import RELEVANT

FITTED_ON = "ragtruth_qa"
HELD_OUT = ("ragtruth_summary", "ragtruth_data2txt", "mtrag", "expertqa_claims")
FOLDS = 5
THRESHOLDS = [n / 100 for n in range(10, 51)]
# F1 is nearly flat around its peak. Of the thresholds this close to it the highest is taken,
# since production has fewer bad answers than the labelled data and false alarms weigh more.
F1_TOLERANCE = 0.01


class Case(NamedTuple):
    example: Example
    claims: list[Sentence]

    @property
    def is_bad(self) -> bool:
        return not self.example.labels.faithful


def cases_of(examples: Sequence[Example]) -> list[Case]:
    return [Case(e, read(e.event).claims) for e in examples if e.labels.faithful is not None]


def fit(cases: Sequence[Case]) -> Coefficients:
    claims = [claim for case in cases for claim in case.claims]
    marked = [case.example.labels.marks(c.start, c.end) for case in cases for c in case.claims]
    model = logistic.fit([claim.features for claim in claims], marked)
    fitted = Coefficients(
        intercept=round(model.intercept, 3),
        weights={n: round(w, 3) for n, w in zip(Features._fields, model.weights, strict=True)},
        threshold=0.0,
        floor=round(fmean(m for c, m in zip(claims, marked, strict=True) if has_floor(c)), 2),
    )
    worst = [max(fitted.risks(case.claims), default=0.0) for case in cases]
    bad = [case.is_bad for case in cases]
    f1 = {t: _quality(bad, [risk >= t for risk in worst])[2] for t in THRESHOLDS}
    threshold = max(t for t in THRESHOLDS if f1[t] >= max(f1.values()) - F1_TOLERANCE)
    return msgspec.structs.replace(fitted, threshold=threshold)


def _quality(truth: Sequence[bool], flagged: Sequence[bool]) -> tuple[float, float, float]:
    return precision_recall_fscore_support(truth, flagged, average="binary", zero_division=0)[:3]


def _row(name: str, count: int, *figures: float) -> None:
    print(f"| {name} | {count} | " + " | ".join(f"{figure:.3f}" for figure in figures) + " |")


def _header(*names: str) -> None:
    print("\n| " + " | ".join(names) + " |\n" + "|---" * len(names) + "|")


def report_faithfulness(name: str, cases: Sequence[Case], by_fold: Sequence[Coefficients]) -> None:
    risks, flagged = [], []
    for case in cases:
        fitted = by_fold[case.example.fold(len(by_fold))]
        each = fitted.risks(case.claims)
        risks.append(logistic.noisy_or(each))
        flagged.append(any(risk >= fitted.threshold for risk in each))
    bad = [case.is_bad for case in cases]
    by_length = roc_auc_score(bad, [len(case.example.event.answer) for case in cases])
    flag_all = _quality(bad, [True] * len(bad))[2]
    _row(name, len(bad), roc_auc_score(bad, risks), by_length, *_quality(bad, flagged), flag_all)


def report_relevance(folder: Path, judge: WordsJudge) -> None:
    _header("Chunks", "Count", "AUROC", "Length AUROC", "F1", "All-relevant F1")
    for name in ("trec_dl", "wikiqa"):
        rows = [
            (label, grade.score, len(chunk.text))
            for event, labels in load(folder, name)
            for label, grade, chunk in zip(
                labels.context_relevant, judge.assess(event).chunks, event.contexts, strict=True
            )
            if label is not None
        ]
        truth, scores, lengths = zip(*rows, strict=True)
        f1 = [_quality(truth, [score >= cut for score in scores])[2] for cut in (RELEVANT, 0)]
        _row(name, len(rows), roc_auc_score(truth, scores), roc_auc_score(truth, lengths), *f1)

    _header("Answers", "Count", "AUROC", "Length AUROC", "Mean if relevant", "Mean if not")
    for name in ("alce_usefulness", "mtrag"):
        labelled = [(e, ls.relevant) for e, ls in load(folder, name) if ls.relevant is not None]
        _report_answers(name, labelled, judge)
    events = [example.event for example in load(folder, FITTED_ON)]
    half = len(events) // 2
    swapped = [
        (msgspec.structs.replace(event, question=other.question), False)
        for event, other in zip(events, events[half:] + events[:half], strict=True)
    ]
    _report_answers(f"{FITTED_ON}, questions swapped", [(e, True) for e in events] + swapped, judge)


def _report_answers(name: str, labelled: list, judge: WordsJudge) -> None:
    truth = [label for _, label in labelled]
    scores = [judge.assess(event).answer_relevance for event, _ in labelled]
    by_length = roc_auc_score(truth, [len(event.answer) for event, _ in labelled])
    means = [fmean(s for s, t in zip(scores, truth, strict=True) if t == w) for w in (True, False)]
    _row(name, len(truth), roc_auc_score(truth, scores), by_length, *means)


def report_cost(examples: Sequence[Example], judge: WordsJudge) -> None:
    def seconds(work) -> float:
        start = time.process_time()
        for example in examples:
            work(example.event)
        return (time.process_time() - start) / len(examples)

    baseline = seconds(lambda event: set(repr(event).lower().split()))
    print()
    for work in (judge.assess, judge.risk):
        cost = seconds(work)
        print(
            f"{work.__name__}: {1000 * cost:.2f} ms of CPU an event, "
            f"{cost / baseline:.0f} times splitting its text into a set of words"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of labelled data")
    parser.add_argument("--write", action="store_true", help="replace the shipped coefficients")
    arguments = parser.parse_args()

    examples = load(arguments.data, FITTED_ON, to_fit=True)
    cases = cases_of(examples)
    fitted = fit(cases)
    encoded = msgspec.json.format(msgspec.json.encode(fitted)) + b"\n"
    print(encoded.decode(), end="")
    if arguments.write:
        Path(coefficients.__file__).with_name(coefficients.FILE_NAME).write_bytes(encoded)
    elif fitted != coefficients.shipped():
        print("These differ from the shipped coefficients; --write replaces them.")

    _header(
        "Faithfulness", "Count", "AUROC", "Length AUROC", "Precision", "Recall", "F1", "Flag-all F1"
    )
    by_fold = [fit([c for c in cases if c.example.fold(FOLDS) != k]) for k in range(FOLDS)]
    report_faithfulness(f"{FITTED_ON}, cross-validated", cases, by_fold)
    for name in HELD_OUT:
        report_faithfulness(name, cases_of(load(arguments.data, name)), [fitted])
    judge = WordsJudge(fitted)
    report_relevance(arguments.data, judge)
    report_cost(examples, judge)


if __name__ == "__main__":
    main()
