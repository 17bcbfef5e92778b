"""Plain-text analysis that the checks and the judges share."""
