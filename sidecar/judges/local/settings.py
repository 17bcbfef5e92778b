"""The `local` section of the configuration."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from sidecar.model.settings import Settings

Model = Annotated[str, Field(min_length=1)]


class LocalSettings(Settings):
    """Which models judge, and where they are kept."""

    entailment_model: Model = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
    """The model behind faithfulness: a name on Hugging Face, or a folder."""
    relevance_model: Model = "cross-encoder/ms-marco-MiniLM-L6-v2"
    """The cross-encoder behind relevance: a name on Hugging Face, or a folder."""
    cache_dir: Path | None = None
    """Where converted models are kept. Unset, it is in Hugging Face's cache."""
    threads: Annotated[int, Field(ge=1, le=256)] | None = None
    """Threads for inference. Unset, it is the container's CPU limit, and at most 4."""
