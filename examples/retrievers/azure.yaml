# Set AZURE_SEARCH_ENDPOINT, AZURE_SEARCH_INDEX and AZURE_SEARCH_KEY, then:
# rag-sidecar test azure.yaml
name: Azure AI Search retriever
datasets: [questions.jsonl]
target:
  http:
    url: ${AZURE_SEARCH_ENDPOINT}/indexes/${AZURE_SEARCH_INDEX}/docs/search?api-version=2024-07-01
    headers: {api-key: "${AZURE_SEARCH_KEY}"}
    # `id` and `text` are fields of the index. Name yours in `select`, and after the colons below.
    body: {search: "{{question}}", top: "{{k}}", select: "id,text"}
    answer: null
    contexts: "value[].{id: id, text: text}"
k: 3
min: {hit: 1}
min_mean: {mrr: 0.8, ndcg: 0.8}
