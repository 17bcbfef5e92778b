"""What every rig for a real tool needs."""

import os
import socket
import subprocess
import time
from collections.abc import Callable
from typing import TypeVar

import pytest

T = TypeVar("T")


def require(available: bool, reason: str) -> None:
    """Skip a test whose tool is missing. In CI that is a failure, so that nothing goes unrun."""
    if available:
        return
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition: Callable[[], T], what: str, timeout: float = 30) -> T:
    """The first truthy value of `condition`. It blocks, so async tests run it in a thread."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout:g} s for {what}")
        time.sleep(0.05)
    return value


def end_process(process: subprocess.Popen, grace: float = 20) -> None:
    """Ask a child to stop, and kill it if it will not."""
    process.terminate()
    try:
        process.wait(grace)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
