"""The types that every part shares. Nothing here does input or output."""
