"""A question-answering endpoint that publishes each answer for the sidecar to judge.

KAFKA_BROKERS=localhost:9092 uvicorn examples.fastapi_app:app
"""

import os

from fastapi import FastAPI
from pydantic import BaseModel

from sidecar import Publisher

app = FastAPI()
# It connects on first use in each worker, and sends what is left when the process exits.
publisher = Publisher(os.environ["KAFKA_BROKERS"], os.environ.get("KAFKA_TOPIC", "rag-events"))

DOCUMENTS = {
    "refunds": "Refunds are issued within 5 business days.",
    "shipping": "Shipping is free on orders over $50.",
}


class Question(BaseModel):
    text: str


def retrieve(question: str) -> list[dict[str, str]]:
    """Your retriever goes here."""
    return [{"id": id, "text": text} for id, text in DOCUMENTS.items() if id in question.lower()]


async def generate(question: str, chunks: list[dict[str, str]]) -> str:
    """Your model goes here."""
    return chunks[0]["text"] if chunks else "I don't know."


@app.post("/ask")
async def ask(question: Question) -> dict[str, str]:
    chunks = retrieve(question.text)
    answer = await generate(question.text, chunks)
    publisher.publish(
        question=question.text, answer=answer, contexts=chunks, metadata={"app": "support"}
    )
    return {"answer": answer}


@app.get("/publisher")
async def publisher_counts() -> dict[str, object]:
    return publisher.counts._asdict()
