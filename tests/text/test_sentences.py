from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidecar.text.sentences import split_sentences


def split(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Refunds are issued within 5 business days",
        "Ask Dr. Okafor or Mrs. Lind, e.g. Monday at 9 a.m. sharp.",
        "J. R. R. Tolkien wrote it in the U.K. in 1937.",
        "The U.S. Postal Service charges approx. $4.50 for No. 10 envelopes.",
        "See https://shop.example/a.b?x=1.Y or write to a.b@shop.example.",
        "Run `make. Then` once.",
        'She asked "why?" and left.',
        "It was slow... but it came.",
        "Das gilt z. B. für Schuhe bzw. Taschen ab dem 3. Mai.",
        "M. Dupont et Mme. Roy paient env. 5 euros.",
        "La Sra. Ruiz vive en la Avda. Central, núm. 4.",
        "Офис на ул. Ленина, д. 5, т. е. в центре.",
        "「返品できます。」と書いてあります。",
        "Refunds are issued within five business\ndays of the return arriving at the\nLeeds depot.",
        "Step 1. Open the app.",
        "42.",
        "We close at 6 p.m. Eastern.",
        "Non-U.S. Customers pay duties.",
    ],
)
def test_a_stop_inside_a_sentence_does_not_end_it(text):
    assert split(text) == [text]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It shipped.", "Did it arrive?", "Good!", "thanks"],
        ["The answer is no.", "Returns close in May."],
        ["We ship to the U.S.", "It takes a week."],
        ["Bring boots, hats, etc.", "Tents are provided."],
        ["It has vitamin C.", "The dose is small."],
        ["Set the dial to 1.", "Turn it to 2.", "Wait."],
        ["It costs $4.50.", "20 are left."],
        ['He said "stop."', "We stopped."],
        ["It takes a week.[1][2]", "It is free. [3]", "It is tracked. (Passage 2)", "Done [4]."],
        ["Call <PHONE_1>.", "<EMAIL_1> also works."],
        ["**It is free.**", "It is fast."],
        ["Il a dit « oui. »", "Elle est partie."],
        ["배송은 무료입니다.", "환불은 5일 걸립니다."],
        ["هل وصل الطلب؟", "الشحن مجاني."],
        ["शिपिंग मुफ़्त है।", "रिफंड में पाँच दिन लगते हैं।"],
        ["Πού είναι;", "Έρχεται αύριο."],
        ["Առաքումն անվճար է։", "Շնորհակալություն։"],
        ["መላኪያ ነፃ ነው።", "እናመሰግናለን።"],
        ["การคืนเงินใช้เวลาห้าวันทำการนับจากวันที่ได้รับ", "การจัดส่งไม่มีค่าใช้จ่าย"],
    ],
)
def test_sentences_are_cut_at_their_stops(sentences):
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("退款需要3.5天。退货免运费！好吗？", ["退款需要3.5天。", "退货免运费！", "好吗？"]),
        (
            "Steps:\n1. Open it\n2) Pack it.\n- Post it\n* [x] Wait",
            ["Steps:", "Open it", "Pack it.", "Post it", "Wait"],
        ),
        (
            "Do this: 1. Open it 2. Pack it. 3. Post it.",
            ["Do this:", "Open it", "Pack it.", "Post it."],
        ),
        ("1. Open it. 2. Pack it.", ["Open it.", "Pack it."]),
        ("1.\nOpen it.\n2.\nPack it.", ["Open it.", "Pack it."]),
        ("• Red • Blue", ["Red", "Blue"]),
        ("-5 degrees is the limit.", ["-5 degrees is the limit."]),
        ("## 1. Returns\nThey are free", ["## 1. Returns", "They are free"]),
        ("|A|B|\n|-|-|\n|x. Y|2|", ["|A|B|\n|-|-|", "|x. Y|2|"]),
        ("Run:\n```sh\na. B\n\nc\n```\nDone.", ["Run:", "a. B\n\nc", "Done."]),
        ("```\nnever closed", ["never closed"]),
        (" \n\t", []),
    ],
)
def test_layout_is_followed_and_markers_are_left_out(text, sentences):
    assert split(text) == sentences


PIECES = [*'aZ1.!?。 \n\r|-#`"[]():•ก\ud83d', "```", "1. ", "2. ", "Dr.", "[1]", "\n\n", "|-|"]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_spans_are_trimmed_ordered_and_never_empty(text):
    spans = split_sentences(text)
    assert all(piece and piece == piece.strip() for piece in split(text))
    assert all(left.end <= right.start for left, right in pairwise(spans))
