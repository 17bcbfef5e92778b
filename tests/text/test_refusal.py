import pytest

from sidecar.text.claims import answer_kinds
from sidecar.text.refusal import is_refusal, opens_with_refusal
from tests.text.test_claims import CLAIMS, DECLINES


@pytest.mark.parametrize(
    "answer",
    [
        *DECLINES,
        "Hello! I don't know. Could you rephrase the question?",
        "The passages do not mention refunds. They only discuss shipping.",
        "I can't answer that. However, you may want to contact our support team.",
        "The context is about shipping. It does not say how refunds work.",
        "I don't know. \ud83d",
    ],
    ids=ascii,
)
def test_an_answer_that_only_declines_is_a_refusal(answer):
    assert is_refusal(answer)
    assert opens_with_refusal(answer)


@pytest.mark.parametrize("answer", [*CLAIMS, "", "Hello!"], ids=ascii)
def test_an_answer_with_a_claim_or_no_decline_is_no_refusal(answer):
    assert not is_refusal(answer)


@pytest.mark.parametrize(
    "rest",
    [
        "However, refunds usually take a week.",
        "It does mention that refunds are instant.",
        "Please call 555-0142.",
        "Please visit refunds.example.",
        "Contact support for a full refund.",
        "Contact support and they will double your points.",
    ],
)
def test_a_claim_after_a_decline_leaves_only_a_partial_refusal(rest):
    assert not is_refusal(f"I don't know. {rest}")
    assert opens_with_refusal(f"I don't know. {rest}")


def test_a_caveat_after_the_answer_is_no_refusal_of_either_kind():
    answer = "Refunds take a week. The context does not mention fees."
    assert not is_refusal(answer)
    assert not opens_with_refusal(answer)


@pytest.mark.parametrize("other", [*CLAIMS, "Thanks!", "Please check the manual."], ids=ascii)
def test_the_check_agrees_with_the_kinds_that_judges_use(other):
    kinds = answer_kinds(["I don't know.", other])
    assert is_refusal(f"I don't know.\n\n{other}") == ("claim" not in kinds)
