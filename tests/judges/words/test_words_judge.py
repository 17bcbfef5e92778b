import json
import threading

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidecar.judges.words.coefficients import shipped
from sidecar.judges.words.judge import WordsJudge
from sidecar.model.event import Chunk, Event, Turn
from sidecar.model.scoring import defect, score

REFUNDS = "Refunds are issued within 5 business days."
SHIPPING = "Standard shipping costs $5.99 and is free for orders over $50."
WARRANTY = "Every laptop comes with a one-year warranty that covers manufacturing defects."
PASSWORD = "To reset your password, open Settings and choose Security. A link is sent by email."
SHOP = (REFUNDS, SHIPPING, WARRANTY, PASSWORD)
HOW_LONG = "How long do refunds take?"


def event(answer, contexts=SHOP, question=HOW_LONG, history=()):
    chunks = tuple(Chunk(str(n), text) for n, text in enumerate(contexts, 1))
    return Event(question=question, contexts=chunks, answer=answer, history=history)


def assess(*args, **kwargs):
    return WordsJudge().assess(event(*args, **kwargs))


def verdicts(*args, **kwargs):
    return [claim.verdict for claim in assess(*args, **kwargs).claims]


@pytest.mark.parametrize(
    ("answer", "contexts", "outcome", "claims", "faithfulness"),
    [
        (
            "The context does not say how long refunds take.",
            ["The shop opens at nine."],
            "refusal",
            0,
            None,
        ),
        ("Refunds take two days.", [], "no_context", 0, None),
        ("", [REFUNDS], "no_claims", 0, None),
        (f"Hello! I'm happy to help. {REFUNDS}", [REFUNDS], "scored", 1, 1.0),
        (REFUNDS[:-1], [REFUNDS], "scored", 1, 1.0),
        (
            "退款在五个工作日内完成。退货免运费。",
            ["退款在五个工作日内完成。退货免运费。"],
            "scored",
            2,
            1.0,
        ),
        (
            "Platinum members also receive complimentary espresso vouchers every spring.",
            [REFUNDS],
            "scored",
            1,
            0.0,
        ),
        (f"{REFUNDS} \ud83d", [REFUNDS], "scored", 1, 1.0),
        ("Refunds are issued within 5 business days [3].", [REFUNDS], "scored", 1, 1.0),
        ("Write to <EMAIL_1>.", ["Write to <EMAIL_1>."], "scored", 1, 1.0),
    ],
)
def test_awkward_answers_get_their_outcome(answer, contexts, outcome, claims, faithfulness):
    scoring = score(assess(answer, contexts), event(answer, contexts))
    assert (scoring.outcome, len(scoring.claims)) == (outcome, claims)
    assert scoring.scores.faithfulness == faithfulness
    if faithfulness is not None:
        assert scoring.risk < 0.05 if faithfulness else scoring.risk > 0.5


@pytest.mark.parametrize(
    "answer",
    [
        "You'll get your refund in five working days.",
        "We issue refunds within 5 business days.",
        "Your refund should arrive within 5 business days.",
        "It usually takes 5 business days to process a refund.",
        "According to passage 2, refunds are issued within 5.0 business days [1, 4].",
        "Orders above $50 ship free.",
        "Shipping is free if you spend more than $50.",
        "Laptops have a 1-year warranty.",
        "Manufacturing defects are covered for a year.",
        "Go to Settings, then Security, and we will email you a link.",
        "5 business days.",
    ],
)
def test_a_light_rewording_is_supported(answer):
    assert verdicts(answer) == ["supported"]


@pytest.mark.parametrize(
    "answer",
    [
        "Refunds are issued within 30 business days.",
        "Refunds are issued within ten business days.",
        "Standard shipping costs $7.99.",
        "We accept Bitcoin.",
        "Paris.",
        "Refunds are paid instantly as store credit with a loyalty bonus.",
        "The warranty also covers accidental drops, water damage and theft.",
        "Call <PHONE_1> to reset your password.",
    ],
)
def test_an_invention_or_a_new_number_is_unsupported(answer):
    assert verdicts(answer) == ["unsupported"]


@pytest.mark.parametrize(
    ("context", "reworded", "invented"),
    [
        (
            "Los reembolsos se emiten en un plazo de 5 días hábiles.",
            "Emitimos el reembolso en cinco días hábiles.",
            "Los socios reciben café gratis cada primavera.",
        ),
        (
            "Rückerstattungen erfolgen innerhalb von 5 Werktagen.",
            "Die Rückerstattung erfolgt in fünf Werktagen.",
            "Mitglieder erhalten jeden Frühling kostenlosen Kaffee.",
        ),
        (
            "Les remboursements sont effectués sous 5 jours ouvrés.",
            "Le remboursement est effectué en cinq jours ouvrés.",
            "Les membres reçoivent du café gratuit au printemps.",
        ),
        (
            "Возврат средств выполняется в течение 5 рабочих дней.",
            "Средства возвращаются за пять рабочих дней.",
            "Участники получают бесплатный кофе каждую весну.",
        ),
        (
            "退款在五个工作日内完成。",
            "您的退款会在5个工作日内完成。",
            "白金会员每年春天获赠咖啡券。",
        ),
        (
            "返金は5営業日以内に処理されます。",
            "5営業日以内に返金を処理します。",
            "会員は毎年春に無料のコーヒーをもらえます。",
        ),
        (
            "환불은 영업일 기준 5일 이내에 처리됩니다.",
            "환불이 5일 이내에 처리돼요.",
            "회원은 매년 봄 무료 커피를 받습니다.",
        ),
        (
            "การคืนเงินจะดำเนินการภายใน 5 วันทำการ",
            "เราคืนเงินภายใน 5 วันทำการ",
            "สมาชิกได้รับกาแฟฟรีทุกฤดูใบไม้ผลิ",
        ),
        (
            "रिफंड 5 कार्य दिवसों में जारी किया जाता है।",
            "आपका रिफंड पांच कार्य दिवस में जारी होगा।",
            "सदस्यों को हर वसंत मुफ्त कॉफी मिलती है।",
        ),
        (
            "يتم إصدار المبالغ المستردة خلال 5 أيام عمل.",
            "يتم إصدار المبالغ خلال ٥ أيام عمل.",
            "يحصل الأعضاء على قهوة مجانية كل ربيع.",
        ),
    ],
)
def test_labels_hold_in_any_script(context, reworded, invented):
    found = [verdicts(answer, [context], question="?") for answer in (context, reworded, invented)]
    assert found == [["supported"], ["supported"], ["unsupported"]]


def test_a_copied_sentence_stays_supported_between_invented_ones():
    answer = f"Members receive espresso vouchers. {REFUNDS} Dolphins deliver parcels overnight."
    assert verdicts(answer) == ["unsupported", "supported", "unsupported"]


def test_repeating_the_question_is_not_evidence():
    assert verdicts("We accept Bitcoin.", question="Do you accept Bitcoin?") == ["unsupported"]


def test_a_number_the_user_gave_earlier_is_not_new():
    answer = "The refund for order 7731 is issued within 5 business days."
    assert verdicts(answer, history=(Turn("user", "My order is 7731."),)) == ["supported"]
    assert verdicts(answer, history=(Turn("assistant", "Order 7731."),)) == ["unsupported"]


def test_a_supported_claim_names_the_chunks_it_draws_on():
    answer = f"{SHIPPING} Refunds are issued in 5 days and the warranty covers defects."
    assert [set(claim.evidence) for claim in assess(answer).claims] == [{"2"}, {"1", "3"}]


@pytest.mark.parametrize("cut", [None, -1], ids=["whole", "cut short"])
def test_a_json_record_is_read_through_its_escapes(cut):
    record = json.dumps({"name": "Café Zürich", "note": "退货免运费", "stars": 4.0})[:cut]
    assert verdicts("Café Zürich has 4 stars. 退货免运费。", [record]) == ["supported"] * 2


def test_a_flipped_meaning_is_not_seen():
    assert verdicts("Refunds are not issued within 5 business days.") == ["supported"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (HOW_LONG, REFUNDS),
        (HOW_LONG, "5 business days."),
        ("How much does shipping cost?", "It is $5.99, or free over $50."),
        ("Hi, I forgot my password, how can I reset it?", "Open Settings and choose Security."),
        ("Is there a warranty on laptops?", "Yes."),
        ("Thanks, that's all I needed!", "You're welcome!"),
        ("退款需要多久？", "退款在五个工作日内完成。"),
        ("¿Cuánto tardan los reembolsos?", "Los reembolsos se emiten en 5 días."),
    ],
)
def test_a_plainly_good_answer_is_relevant(question, answer):
    assert assess(answer, question=question).answer_relevance >= 0.8


@pytest.mark.parametrize("answer", [SHIPPING, "Take a long walk by the sea.", "", "Hello!"])
def test_an_answer_on_another_topic_is_not_relevant(answer):
    assert assess(answer).answer_relevance < 0.3


def test_history_counts_for_a_follow_up_and_not_for_a_new_topic():
    history = (Turn("user", "Can I get a refund?"), Turn("assistant", "Yes, you can."))
    follow_up = assess(REFUNDS, question="And how long does that take?", history=history)
    assert follow_up.answer_relevance >= 0.8
    assert [grade.relevant for grade in follow_up.chunks] == [True, False, False, False]
    new_topic = assess(REFUNDS, question="Do laptops have a warranty?", history=history)
    assert new_topic.answer_relevance < 0.3


def test_only_chunks_with_text_are_graded():
    grades = assess(REFUNDS, [SHIPPING, " ", None, REFUNDS]).chunks
    assert [(grade.id, grade.relevant) for grade in grades] == [("1", False), ("4", True)]


def test_the_version_follows_the_coefficients():
    stricter = msgspec.structs.replace(shipped(), threshold=0.01)
    assert WordsJudge().version == WordsJudge(shipped()).version != WordsJudge(stricter).version


async def test_only_a_large_event_leaves_the_loop():
    threads = []

    class Watched(WordsJudge):
        def assess(self, event):
            threads.append(threading.current_thread())
            return super().assess(event)

    for contexts in ([REFUNDS], [f"{REFUNDS} " * 1000]):
        assert (await Watched().judge(event(REFUNDS, contexts))).claims[0].verdict == "supported"
    assert [thread is threading.current_thread() for thread in threads] == [True, False]


PIECES = [*SHOP, *'{}[]":,. \n\\', "\\u12", "\ud83d", "<PHONE_1>", "1,0", "二十", "个", "\u0301"]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=12).map("".join)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(TEXT, st.lists(TEXT, max_size=3), TEXT)
def test_any_text_gets_labels_that_can_be_scored(answer, contexts, question):
    judged = event(answer, contexts, question)
    assessment = WordsJudge().assess(judged)
    assert defect(assessment, judged) is None
    assert assessment.risk == WordsJudge().risk(judged)
