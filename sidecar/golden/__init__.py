"""From flagged cases, through review, to golden datasets."""
