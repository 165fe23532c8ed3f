"""`speakable now`: the volatile block."""

import argparse

from speakable.cli.options import add_json, add_now
from speakable.cli.terminal import plain, print_json
from speakable.context import Context


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tz", required=True, metavar="ZONE", help="the user's time zone: Asia/Seoul")
    parser.add_argument("--market", action="append", default=[], metavar="MIC", help="XKRX or XNYS; may be repeated")
    parser.add_argument("--locale", help="the block's language: en-US (the default) or ko-KR")
    add_now(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    clock = (lambda: args.now) if args.now else None
    block = Context(timezone=args.tz, clock=clock, locale=args.locale, schedules=args.market).block()
    if args.json:
        print_json(block.to_dict())
    else:
        print(plain(block.text))
    return 0
