"""Qdrant as a target of `rag-sidecar test`. In local mode it needs no server and no model."""

import json
import re
import threading
import zlib
from collections import Counter
from pathlib import Path

from qdrant_client import QdrantClient, models

COLLECTION = "help"


def embed(text):
    """Word counts, which Qdrant weighs by their rarity. Put your embedding model here."""
    counts = Counter(zlib.crc32(word.encode()) for word in re.findall(r"\w+", text.lower()))
    return models.SparseVector(indices=list(counts), values=list(counts.values()))


def index(path):
    """With a server, return QdrantClient(url=...) and leave the indexing to your application."""
    client = QdrantClient(":memory:")
    words = models.SparseVectorParams(modifier=models.Modifier.IDF)
    client.create_collection(COLLECTION, sparse_vectors_config={"words": words})
    chunks = [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()]
    # A point's id must be a number or a UUID, so the chunk's own id goes in the payload.
    points = [
        models.PointStruct(id=number, vector={"words": embed(chunk["text"])}, payload=chunk)
        for number, chunk in enumerate(chunks)
    ]
    client.upsert(COLLECTION, points)
    return client


client = index(Path(__file__).with_name("chunks.jsonl"))
# Cases are asked from several threads, and local mode has no locking of its own.
lock = threading.Lock()


def retrieve(question, k):
    with lock:
        found = client.query_points(COLLECTION, embed(question), using="words", limit=k)
    return [{"id": hit.payload["id"], "text": hit.payload["text"]} for hit in found.points]
