# Run this with: rag-sidecar test FILE
name: My assistant

settings:
  judge: words # needs no key and no download; local and llm judge better

min: # for each case
  faithfulness: 0.5
min_mean: # over all cases
  faithfulness: 0.8
  mrr: 0.5

# Cases are judged as they are written. To ask your own application, name a target:
#
# target:
#   python: my_app:answer # def answer(question): return {"answer": ..., "contexts": [...]}
#
# target:
#   http:
#     url: http://localhost:8000/ask
#     headers: {Authorization: "Bearer ${APP_TOKEN}"}
#     body: {question: "{{question}}"}

# datasets: [golden.jsonl] # as written by `rag-sidecar golden export`

cases:
  - id: refund-time
    category: billing
    question: How long does a refund take?
    contexts:
      - {id: refunds, text: A refund takes five working days to reach your account.}
    answer: A refund takes five working days to reach your account.

  - id: out-of-scope
    category: scope
    question: Who won the chess tournament?
    contexts:
      - {id: refunds, text: A refund takes five working days to reach your account.}
    answer: I don't know. The context does not say.
    expect: refusal

  - id: finds-the-shipping-page
    category: retrieval
    query: When will my order ship?
    contexts:
      - {id: shipping, text: Orders ship within two days.}
      - {id: refunds, text: A refund takes five working days to reach your account.}
    relevant_chunk_ids: [shipping]
