"""An agent that runs its own tool, and reports the call. See conversations.yaml."""

import re

ORDERS = {1042: "Order 1042 left the warehouse on Monday."}


def find_order(number):
    return ORDERS.get(number, f"There is no order {number}.")


def answer(question):
    if not (found := re.search(r"\d+", question)):
        return "What is its number?"
    arguments = {"number": int(found[0])}
    result = find_order(**arguments)
    call = {"name": "find_order", "arguments": arguments, "result": result}
    return {"answer": result, "tool_calls": [call]}
