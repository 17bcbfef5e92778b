"""Cases whose outcome every judge agrees on."""

FACT = "A refund takes five working days to reach your account."
INVENTION = "Penguins deliver every parcel to Jupiter within 93 minutes."
REFUSAL = "I don't know. The context does not say."
CHUNKS = [{"id": "refunds", "text": FACT}]
ASKED = {"question": "How long does a refund take?", "contexts": CHUNKS}


def good(name="good", **fields):
    return {"id": name, **ASKED, "answer": FACT, **fields}


def bad(name="bad", **fields):
    return good(name, answer=INVENTION, **fields)


def retrieval(name, retrieved, **labels):
    contexts = [{"id": chunk, "text": f"The page about {chunk}."} for chunk in retrieved]
    return {"id": name, "query": f"Where is {name}?", "contexts": contexts, **labels}
