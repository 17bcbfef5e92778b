"""`rag-sidecar golden`: picks one of its own subcommands."""

import argparse
from collections.abc import Sequence
from importlib import import_module
from typing import Any

# Each has a module of this package with `add_arguments(parser)` and `execute(args) -> int`.
# Every one of them is given --queue.
SUBCOMMANDS = {
    "collect": "Read flagged cases from their topic or file into a review queue.",
    "list": "Show the cases of a queue, worst first.",
    "review": "Serve the page on which cases are reviewed.",
    "accept": "Take a case into the golden dataset.",
    "reject": "Keep a case out of the golden dataset.",
    "export": "Write the accepted cases as a dataset.",
    "report": "Measure the judge against the reviewers, and estimate the true unfaithful rate.",
    "generate": "Draft cases from your documents, for review.",
    "erase": "Remove cases for good, as for a deletion request.",
}
# A module named `list` would hide the built-in from this one.
_MODULES = {"list": "listing"}


class _Subcommand(argparse.ArgumentParser):
    """Imports its module only once it is chosen."""

    module = ""

    def parse_known_args(self, args: Sequence[str] | None = None, namespace: Any = None) -> Any:  # type: ignore[override]
        if self.get_default("subcommand") is None:
            module = import_module(f"{__name__}.{self.module}")
            self.add_argument("--queue", metavar="FILE", required=True, help="The review queue.")
            module.add_arguments(self)
            self.set_defaults(subcommand=module.execute)
        return super().parse_known_args(args, namespace)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", required=True, parser_class=_Subcommand
    )
    for name, summary in SUBCOMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.module = _MODULES.get(name, name)


def execute(args: argparse.Namespace) -> int:
    status: int = args.subcommand(args)
    return status
