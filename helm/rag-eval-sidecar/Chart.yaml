apiVersion: v2
name: rag-eval-sidecar
description: Judges a RAG application's answers from Kafka and exports their quality to Prometheus.
type: application
version: 0.1.0
appVersion: "0.1.0"
keywords: [rag, llm, evaluation, kafka, prometheus]
