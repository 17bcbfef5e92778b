"""Turns OpenTelemetry traces into events."""
