"""Quality gauges for RAG applications."""
