"""The page on which people review cases, and its server."""
