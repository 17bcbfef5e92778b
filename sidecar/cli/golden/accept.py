"""`rag-sidecar golden accept`"""

import argparse
import sys

from sidecar.cli.golden import decision


def add_arguments(parser: argparse.ArgumentParser) -> None:
    decision.add_arguments(parser)
    parser.add_argument("--answer", metavar="TEXT", help="The right answer: the ground truth.")
    parser.add_argument(
        "--relevant",
        metavar="CHUNK_ID",
        action="append",
        help="A chunk that helps to answer. Repeat it for several, or give '' for none.",
    )


def execute(args: argparse.Namespace) -> int:
    relevant = None if args.relevant is None else tuple(filter(None, args.relevant))
    case = decision.decide(
        args, "accepted", corrected_answer=args.answer, relevant_chunk_ids=relevant
    )
    if case.review.corrected_answer is None:
        why = "--answer gives it one."
        if args.answer and args.answer.strip():
            why = "--answer repeats the flagged answer. If that is right, add --faithful."
        print(f"It has no ground truth: {why}", file=sys.stderr)
    return 0
