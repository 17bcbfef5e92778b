"""Kafka records, offsets and destinations. Knows nothing of RAG."""
