import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidecar.checks.budget import MAX_CANDIDATES
from sidecar.checks.folding import Folded
from sidecar.checks.patterns import MAX_FINDINGS
from tests.support.checks import default_inspector, event_with, found

PIECES = [*"aé1 -.@:+()[]\n\\?\u200b\ud83d退😀１", "\\n", "\\u0041", "415", "::", "http://", "pwd="]


def inspect(*texts, **fields):
    return default_inspector().inspect(event_with(*texts, **fields))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=80).map("".join))
def test_no_text_breaks_a_check(text):
    inspection = inspect(text, text, question=text)
    assert inspection.failed == ()
    assert all(0 <= f.start <= f.end <= len(text) for f in inspection.findings)


@pytest.mark.parametrize("gap", [0, 1, 7, 255, 256, 700])
def test_every_folded_byte_points_back_at_its_character(gap):
    text = "".join("\u200b" * gap + letter for letter in "abcdefghij" * 30)
    folded = Folded(text)
    assert "".join(text[folded.origin(n)] for n in range(300)) == folded.data.decode()


@pytest.mark.parametrize("unit", ["7", "a", "\\n", "退", "\u200b", "é"], ids=ascii)
def test_a_value_is_found_after_a_megabyte_of_anything(unit):
    assert ("credit_card", "4111111111111111") in found(unit * 1_000_000 + " 4111111111111111")


def test_findings_are_capped_for_each_check():
    inspection = inspect("".join(f"u{n}@mail.example " for n in range(6000)) + "536-90-4399")
    assert [f.check for f in inspection.findings] == ["email"] * MAX_FINDINGS + ["us_ssn"]
    assert inspection.failed == ()


def test_checks_that_could_not_read_everything_fail_rather_than_pass():
    numbers = "".join(f"{10_000_000 + n}, " for n in range(MAX_CANDIDATES + 1))
    inspection = inspect(f"a@mail.example, 415-555-0132, {numbers} 4111111111111111")
    assert {f.check for f in inspection.findings} == {"email", "phone"}
    assert set(inspection.failed) == {"credit_card", "us_ssn"}


def test_a_contact_or_link_is_not_accused_when_its_sources_could_not_all_be_read():
    chunk = "".join(f"u{n}@mail.example " for n in range(MAX_CANDIDATES + 1))
    inspection = inspect("z@a.example www.b.example", chunk + "z@a.example www.b.example")
    assert (inspection.findings, set(inspection.failed)) == ((), {"email", "ungrounded_link"})
