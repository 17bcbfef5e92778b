"""Metrics, health routes and logs."""
