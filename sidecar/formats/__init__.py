"""Turns bytes and files into events."""
