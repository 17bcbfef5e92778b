"""Cases of several turns, with tools: how they are written, played and scored."""
