"""Measures a judge against a team's own labels, and adjusts it to them."""
