"""Drafts questions from a corpus, for a team that has no flagged cases yet."""
