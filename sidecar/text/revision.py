"""What every judge's version takes from this package."""

TEXT_REVISION = 1
"""Raise it when a change here can split a text, or tell a claim from small talk, differently."""
