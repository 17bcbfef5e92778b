"""Deterministic safety checks, and redaction."""
