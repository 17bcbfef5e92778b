import pytest

from sidecar.text.claims import leads_with_decline
from sidecar.text.refusal import opens_with_refusal
from sidecar.text.sentences import split_sentences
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
    assert opens_with_refusal(answer)


@pytest.mark.parametrize("answer", [*CLAIMS, "", "Hello!"], ids=ascii)
def test_the_quick_paths_agree_with_reading_every_clause(answer):
    for text in (answer, f"Sorry, {answer}", f"{answer}\n\nI don't know."):
        sentences = [text[start:end] for start, end in split_sentences(text)]
        assert opens_with_refusal(text) == leads_with_decline(sentences)


@pytest.mark.parametrize("decline", DECLINES, ids=ascii)
def test_a_decline_is_found_after_a_long_lead_in(decline):
    lead_in = (
        "Hello there! Thank you so much for reaching out to us. That's a great question, and I'm "
        "happy to help you with that. I'm really sorry for the inconvenience this has caused.\n\n"
        "The provided documents mainly discuss shipping times and the packaging of parcels. "
    )
    assert opens_with_refusal(lead_in + decline)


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
def test_a_claim_after_a_decline_leaves_a_partial_refusal(rest):
    assert opens_with_refusal(f"I don't know. {rest}")


def test_a_caveat_after_the_answer_is_no_refusal():
    answer = "Refunds take a week. The context does not mention fees."
    assert not opens_with_refusal(answer)
