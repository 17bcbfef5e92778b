import json
import logging
from unittest.mock import Mock

import pytest
import structlog

from sidecar.telemetry.logs import Throttle, configure_logging
from sidecar.telemetry.settings import LogSettings


def test_an_error_is_logged_by_type_and_place_without_its_message(capsys):
    configure_logging(LogSettings())
    address = "ana@mail.example"
    try:
        raise ValueError(address)
    except ValueError:
        structlog.get_logger().exception("broke")
        logging.getLogger("library").exception("broke too")
    err = capsys.readouterr().err
    assert address not in err
    entries = [json.loads(line) for line in err.splitlines()]
    assert [(e["event"], e["error"]) for e in entries] == [
        ("broke", "ValueError"),
        ("broke too", "ValueError"),
    ]
    assert "test_logs.py" in entries[0]["at"][0]


@pytest.mark.parametrize("format", ["json", "text"])
def test_event_text_cannot_forge_a_line_or_drive_the_terminal(capsys, format):
    configure_logging(LogSettings(format=format))
    structlog.get_logger().warning("low", id="\x1b[2J", unsupported=["a\nb"])
    err = capsys.readouterr().err
    assert (err.count("\n"), "\x1b" in err) == (1, False)


def test_a_flood_of_one_message_is_held_back_and_counted():
    now = 0
    throttle = Throttle(lambda: now)

    def passes(message):
        try:
            return throttle(None, "warning", {"event": message})
        except structlog.DropEvent:
            return None

    assert sum(passes("flood") is not None for _ in range(100)) == 20
    assert passes("another")
    now = 60
    assert passes("flood")["suppressed"] == 80


def test_a_log_that_cannot_be_written_stops_nothing(monkeypatch):
    configure_logging(LogSettings())
    full = Mock(**{"write.side_effect": OSError(28, "No space left on device")})
    monkeypatch.setattr("sys.stderr", full)
    structlog.get_logger().error("unheard")
    assert full.write.called
