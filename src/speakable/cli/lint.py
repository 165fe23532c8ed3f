"""`speakable lint`: the contract tests, for CI."""

import argparse

from speakable import limits
from speakable.cli.options import add_json, add_now
from speakable.cli.terminal import paint, plain, print_json
from speakable.contracts import Contract
from speakable.errors import SpeakableError
from speakable.files import load_data, read_text
from speakable.review.lint import lint


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", metavar="DATA", help="a payload, or raw data with --contract; - is standard input")
    parser.add_argument("--contract", metavar="FILE", help="the contract, YAML or JSON")
    parser.add_argument("--answer", metavar="FILE", help="also test this answer for hidden values and stray displays")
    add_now(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if [args.data, args.contract, args.answer].count("-") > 1:
        raise SpeakableError("only one input can be standard input; give the others as files")
    contract = Contract.load(args.contract) if args.contract else None
    answer = read_text(args.answer, 4 * limits.ANSWER_CHARACTERS) if args.answer else None
    report = lint(load_data(args.data), contract, answer, args.now)
    if args.json:
        print_json(report.to_dict())
    else:
        for problem in report.problems:
            print(paint("FAIL", "red"), plain(str(problem)))
        if report.untested:
            print(plain(f"not tested (no raw value or display): {', '.join(report.untested)}"))
        print(f"values tested: {report.tested}, problems: {len(report.problems)}")
    return 0 if report.ok else 1
