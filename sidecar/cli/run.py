"""`rag-sidecar run`"""

import argparse
import asyncio

from sidecar.cli import options
from sidecar.config.schema import Config
from sidecar.service.sidecar import Sidecar


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_settings(parser, options.EVERYTHING)


def execute(args: argparse.Namespace) -> int:
    asyncio.run(_run(options.configure(args, "brokers", "topic")))
    return 0


async def _run(config: Config) -> None:
    async with Sidecar(config) as sidecar:
        await sidecar.run()
