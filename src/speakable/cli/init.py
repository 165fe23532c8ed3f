"""`speakable init`: draft a contract from sample data."""

import argparse

from speakable.cli.options import add_json
from speakable.cli.terminal import plain, print_json
from speakable.contracts.draft import as_yaml, draft
from speakable.contracts.spec import json_schema
from speakable.files import load_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("data", nargs="?", metavar="DATA", help="a JSON or JSON Lines file, or - for standard input")
    what.add_argument("--schema", action="store_true", help="print the JSON Schema of a contract file instead")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.schema:
        print_json(json_schema())
    elif args.json:
        print_json(draft(load_data(args.data)))
    else:
        print(plain(as_yaml(draft(load_data(args.data)))), end="")
    return 0
