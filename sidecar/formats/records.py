"""From a Kafka record, whatever wraps it, to what it holds."""

from collections.abc import Awaitable, Callable, Sequence

from sidecar.formats.decoder import Decoder
from sidecar.formats.json_values import parse
from sidecar.formats.mapping_settings import MappingSettings
from sidecar.formats.registry_settings import RegistrySettings
from sidecar.formats.rejection import RecordError
from sidecar.formats.settings import InputSettings
from sidecar.formats.traces.notes import REMEDIES, Traces
from sidecar.model.event import Event, Rejected

__all__ = ["REMEDIES", "Pending", "RecordReader", "Traces"]

Headers = Sequence[tuple[str, bytes | None]]
Content = Event | Rejected | Traces


class Pending:
    """A record that can be read once the registry has given its schema."""

    def __init__(self, finish: Callable[[Callable[[], None]], Awaitable[Content]]) -> None:
        self._finish = finish

    async def resolve(self, on_wait: Callable[[], None]) -> Content:
        """Waits for as long as the registry is away, and calls `on_wait` at each failed try."""
        return await self._finish(on_wait)


class RecordReader:
    """Bad input never raises."""

    def __init__(
        self, input: InputSettings, mapping: MappingSettings, registry: RegistrySettings
    ) -> None:
        self._max_bytes = input.max_bytes
        self._max_depth = input.max_depth
        self._shape = Decoder(input, mapping).shape

    def read(
        self, value: bytes, default_id: str, key: bytes | None = None, headers: Headers = ()
    ) -> Content | Pending:
        """`default_id` is for an event that has no id."""
        try:
            parsed = parse(value, self._max_bytes, self._max_depth)
        except RecordError as error:
            return error.rejected
        return self._shape(parsed, default_id, key, headers)

    async def aclose(self) -> None:
        """Ends the look-ups that are under way."""
