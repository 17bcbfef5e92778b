"""`rag-sidecar golden reject`"""

import argparse

from sidecar.cli.golden import decision


def add_arguments(parser: argparse.ArgumentParser) -> None:
    decision.add_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    decision.decide(args, "rejected")
    return 0
