"""What a prompt needs to know of a chat model: a request, a client, and why calls fail."""

from enum import StrEnum
from typing import Any, Literal, Protocol

from msgspec import Struct

from sidecar.model.verdict import Failed


class Reason(StrEnum):
    """Every code that a failure here can carry. `docs/llm-judge.md` describes each."""

    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    SERVER_ERROR = "server_error"
    RATE_LIMITED = "rate_limited"
    UNAUTHORIZED = "unauthorized"
    NOT_FOUND = "not_found"
    QUOTA = "quota"
    CONTENT_FILTER = "content_filter"
    CONTEXT_LENGTH = "context_length"
    TOO_LARGE = "too_large"
    BAD_REQUEST = "bad_request"
    BAD_RESPONSE = "bad_response"
    REFUSED = "refused"
    CUT_OFF = "cut_off"
    NO_VERDICT = "no_verdict"
    BAD_VERDICT = "bad_verdict"
    CANCELLED = "cancelled"
    INTERNAL_ERROR = "internal_error"

    def because(self, detail: str) -> Failed:
        return Failed(self.value, detail)


class Message(Struct, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class ChatRequest(Struct, frozen=True, kw_only=True):
    """A prompt and the shape of its reply. It is the same for every endpoint."""

    messages: tuple[Message, ...]
    schema: dict[str, Any]
    """A strict JSON Schema of an object."""
    max_tokens: int
    """Room for the reply."""


class Chat(Protocol):
    async def complete(self, request: ChatRequest, deadline: float) -> str | Failed:
        """The model's text, by `deadline` on the running loop's clock."""
