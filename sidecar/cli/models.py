"""`rag-sidecar models download`"""

import argparse

from sidecar.cli import options
from sidecar.cli.text import printable

_SUMMARY = "Download and convert the local judge's models, and check that they run."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    download = actions.add_parser(
        "download", help=_SUMMARY, description=_SUMMARY, allow_abbrev=False
    )
    options.add_settings(download, ("local", "log"))


def execute(args: argparse.Namespace) -> int:
    settings = options.configure(args).local
    from sidecar.judges.local.models import load_models

    for role, model in load_models(settings)._asdict().items():
        print(printable(f"{role}: {model.prepared.tokenizer.parent}"))
    return 0
