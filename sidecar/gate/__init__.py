"""The release gate: cases, targets, checks and reports, around one runner."""
