# pip install qdrant-client && rag-sidecar test qdrant.yaml
name: Qdrant retriever
datasets: [questions.jsonl]
target: {python: "qdrant_retriever:retrieve"}
k: 3
min: {hit: 1}
min_mean: {mrr: 0.8, ndcg: 0.8}
