"""A support bot small enough to read. A template stands in for its language model.

python bot.py BROKERS TOPIC answers three questions, and publishes each exchange.
"""

import re
import sys
from pathlib import Path

from sidecar import Publisher

ARTICLES = {
    "refunds": "Refunds are issued within 5 business days.",
    "shipping": "Orders ship from our warehouse on weekdays.",
    "warranty": "The warranty lasts for 2 years.",
}
QUESTIONS = ("How long do refunds take?", "When do orders ship?", "How long is the warranty?")


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.lower()))


def answer(question: str) -> dict[str, object]:
    article = max(ARTICLES, key=lambda name: len(words(question) & words(ARTICLES[name])))
    template = Path(__file__).with_name("prompt.txt").read_text().strip()
    return {
        "answer": template.format(article=ARTICLES[article]),
        "contexts": [{"id": article, "text": ARTICLES[article]}],
    }


if __name__ == "__main__":
    with Publisher(sys.argv[1], sys.argv[2]) as publisher:
        for number, question in enumerate(QUESTIONS, 1):
            publisher.publish(id=f"chat-{number}", question=question, **answer(question))
