import pytest

from sidecar.golden.generate.repeats import gist
from sidecar.golden.generate.standalone import needs_its_passage


@pytest.mark.parametrize(
    "question",
    [
        "According to the text, how long do refunds take?",
        "How long do refunds take according to the document?",
        "Based on the information provided, who pays for returns?",
        "What does this section cover?",
        "What is the main idea of the passage?",
        "What does the article say about helmets?",
        "Which fees are listed above?",
        "What payment methods are mentioned?",
        "Which countries are named in the document?",
        "In the example, why is the order late?",
        "Which of the following is free?",
        "Why does the author prefer steel?",
        "What are the benefits of this approach?",
        "Who can use these discounts?",
        "How does that work?",
        "How much does it cost?",
        "How long does it take?",
        "How do I reset it?",
        "What colour is it?",
        "What is the price of it?",
        "When was he born?",
        "What are its main features?",
        "Why did they close the Leeds shop?",
        "Who founded it?",
        "How long does it take to charge it?",
        "Who reads mail to <EMAIL_1>?",
    ],
)
def test_a_question_that_leans_on_its_passage_is_found(question):
    assert needs_its_passage(question)


@pytest.mark.parametrize(
    "question",
    [
        "How long does it take to get a refund?",
        "Is it possible to pay by invoice?",
        "What does it mean when the light blinks red?",
        "Can I return a bike if it is damaged?",
        "If my order is late, can I cancel it?",
        "How do customers reset their passwords?",
        "When did Marie Curie win her first prize?",
        "What is Kafka and how does it work?",
        "What is a derailleur and how is it adjusted?",
        "How do I change the text size?",
        "How large is the context window of the model?",
        "What is a claim in the context of insurance?",
        "Who is the author of Middlemarch?",
        "How do I export the document as a PDF?",
        "According to the GDPR, how long may data be kept?",
        "Is shipping free for orders above $80?",
        "Which holidays is the shop closed on this year?",
        "How do I contact IT support?",
        "What does `this` refer to in an arrow function?",
        "Which bikes that fold are allowed on trains?",
        "Wie lange dauert eine Erstattung?",
        "退款需要多长时间？",
    ],
)
def test_a_question_that_stands_alone_is_kept(question):
    assert not needs_its_passage(question)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("How long do refunds take?", "  how long do REFUNDS take"),
        ("How long do refunds take?", "How long does a refund usually take?"),
        ("What's the return policy?", "What is your return policy?"),
        ("How do I charge batteries?", "How can I charge my battery?"),
        ("Why can’t I log in?", "Why cannot I log in?"),
        ("Which cards do you accept?", "What cards do you accept?"),
        ("退款需要多长时间？", "退款需要多长时间"),
    ],
)
def test_rewordings_are_repeats(one, other):
    assert gist(one) == gist(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("What does the Pro plan cost each month?", "What does the Basic plan cost each month?"),
        ("What changed in version 2.1?", "What changed in version 2.2?"),
        ("Which parts are covered?", "Which parts aren't covered?"),
        ("How do I convert CSV to JSON?", "How do I convert JSON to CSV?"),
        ("Is there a C++ client?", "Is there a C# client?"),
        ("When is the shop open?", "Where is the shop open?"),
        ("What does plan A cost?", "What does a plan cost?"),
        ("काम क्या है?", "कम क्या है?"),
    ],
)
def test_one_word_of_meaning_keeps_questions_apart(one, other):
    assert gist(one) != gist(other)
