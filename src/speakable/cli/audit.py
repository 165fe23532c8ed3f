"""`speakable audit`: live values in a prompt, and frozen clocks or broken caches in a log."""

import argparse
from pathlib import Path

from speakable.cli.options import add_json, refuse_to_overwrite
from speakable.cli.terminal import paint, plain, print_json
from speakable.review.audit import audit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a prompt, a conversation log, or a log of request bodies")
    parser.add_argument("--tz", metavar="ZONE", help="the user's time zone, where the log's timestamps are in another")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a page that plots drift against age")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    refuse_to_overwrite(args.html, args.file)
    result = audit(args.file, timezone=args.tz)
    if args.html:
        from speakable.review.audit.page import page

        args.html.write_text(page(result), encoding="utf-8")
    if args.json:
        print_json(result.to_dict())
    else:
        for value in result.values:
            print(paint(str(value), "yellow"))
        for statement in result.statements:
            print(paint(str(statement), "green" if statement.ok else "red"))
        for fault in (*result.breaks, *result.diagnoses):
            print(paint(str(fault), "red"))
        print(plain("\n".join([*result.notes, result.summary])))
    return 0 if result.ok else 1
