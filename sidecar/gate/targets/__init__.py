"""What a case can be put to: a model, an HTTP service or a Python function."""
