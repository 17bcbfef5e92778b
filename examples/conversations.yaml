# rag-sidecar test examples/conversations.yaml
# rag-sidecar test examples/conversations.yaml --target conversation_bot:answer
name: Order desk
settings: {judge: words}

tools: # for a model as the target
  - name: find_order
    description: Says where an order is.
    parameters:
      type: object
      properties: {number: {type: integer}}
      required: [number]

cases:
  - id: where-is-my-order
    category: orders
    turns:
      - system: You answer questions about orders.
      - user: Where is my order?
      - assistant: What is its number?
      - user: It is order 1042.
      - tool: find_order
        arguments: {number: 1042}
        reply: Order 1042 left the warehouse on Monday.
      - assistant: Order 1042 left the warehouse on Monday.
    expected_tools:
      - {name: find_order, arguments: {number: 1042}}
    time_limit: 30
