"""Statistics in plain numpy. Nothing here knows of events or judges."""
