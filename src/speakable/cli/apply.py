"""`speakable apply`: print what a model may see of the data."""

import argparse
import logging

from speakable.cli.options import add_now
from speakable.cli.terminal import print_json
from speakable.contracts import Contract
from speakable.files import load_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", metavar="DATA", help="a JSON or JSON Lines file, or - for standard input")
    parser.add_argument("--contract", required=True, metavar="FILE", help="the contract, YAML or JSON")
    parser.add_argument("--view", choices=("full", "display"), default="full", help="display has no raw values")
    parser.add_argument("--strict", action="store_true", help="fail on an undeclared number or an invalid value")
    parser.add_argument("--json", action="store_true", help="accepted for symmetry; the output is always JSON")
    add_now(parser)


def run(args: argparse.Namespace) -> int:
    logging.basicConfig(format="speakable: %(message)s")
    contract = Contract.load(args.contract)
    print_json(contract.apply(load_data(args.data), args.now, view=args.view, strict=args.strict))
    return 0
