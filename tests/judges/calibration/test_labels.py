import pytest

from sidecar.judges.calibration.labels import LabelError, Labels, read_labels


@pytest.mark.parametrize(
    ("spellings", "meaning"),
    [
        ([True, 1, 1.0, "1", "TRUE", " Yes ", "y"], True),
        ([False, 0, 0.0, "0", "False", "no", "N"], False),
        ([None, "", " ", "N/A", float("nan")], None),
    ],
)
def test_the_usual_spellings_are_read(spellings, meaning):
    assert {read_labels({"labels": {"faithful": s}}, 0).faithful for s in spellings} == {meaning}


@pytest.mark.parametrize(
    "record",
    [
        {"labels": {"faithful": False, "context_relevant": [1, None], "weight": 20}},
        {"labels": '{"faithful": false, "context_relevant": [true, null], "weight": 20}'},
        {"Labels": "{'faithful': False, 'context_relevant': [True, None], 'weight': 20}"},
        {"labels.Faithful": "no", "labels.context_relevant": "[1, null]", "labels.weight": "20"},
    ],
)
def test_labels_may_be_an_object_a_cell_or_columns(record):
    assert read_labels(record, 2) == Labels(False, None, (True, None), 20)


@pytest.mark.parametrize(
    "labels",
    [
        *({"faithful": value} for value in ("secret", 0.5, 2, [True], {})),
        *({"weight": value} for value in (0, -1, "inf", "1,5", True, 10**400)),
        {"context_relevant": [True]},
        {"context_relevant": [True, "secret"]},
        "secret",
        [True],
    ],
    ids=lambda labels: str(labels)[:40],
)
def test_a_doubtful_label_is_refused_without_its_value(labels):
    with pytest.raises(LabelError, match=r"^labels") as refusal:
        read_labels({"labels": labels}, 2)
    assert "secret" not in str(refusal.value)
