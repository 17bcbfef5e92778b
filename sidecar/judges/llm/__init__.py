"""The `llm` judge: one chat call to an OpenAI-compatible endpoint for each event."""
