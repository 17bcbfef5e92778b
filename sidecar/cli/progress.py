"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn


@contextmanager
def progress_bar(
    what: str, total: Callable[[], int | None] = lambda: None, *, shown: bool = True
) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each step. `total` is asked only if the bar is shown."""
    if not (shown and sys.stderr.isatty()):
        yield lambda: None
        return
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(what, total=total())
        yield lambda: progress.advance(task)
