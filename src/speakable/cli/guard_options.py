"""The options that set up a guard, which `mcp` and `hook` share."""

import argparse
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from speakable.cli.options import add_now
from speakable.context import Context
from speakable.errors import SpeakableError
from speakable.guard import Guard

_SUFFIXES = (".yaml", ".yml", ".json")


def add_guard_options(parser: argparse.ArgumentParser) -> None:
    def repeated(flag: str, summary: str, **options: Any) -> None:
        parser.add_argument(flag, action="append", default=[], help=f"{summary}; may be repeated", **options)

    repeated("--contract", "the contract for a tool's results", metavar="TOOL=FILE", type=tool_and_file)
    repeated("--contracts", "a folder of contracts, each named TOOL.yaml", metavar="FOLDER", type=_contracts_in)
    repeated("--pass-through", "a tool whose results pass unchanged, as evidence", metavar="TOOL")
    parser.add_argument("--pass-through-all", action="store_true", help="the same for every tool with no contract")
    parser.add_argument("--calculator", action="store_true", help="answer the model's `calculate` tool")
    parser.add_argument("--no-replace", action="store_true", help="never rewrite a number, even on proof")
    parser.add_argument(
        "--on-failure", choices=("withhold", "mark"), default="withhold", help="what becomes of an unverified number"
    )
    parser.add_argument("--strict", action="store_true", help="fail advice and common knowledge too")
    repeated("--market", "a market whose session is stated and checked: XKRX or XNYS", metavar="MIC")
    parser.add_argument("--tz", metavar="ZONE", help="the user's time zone (default: TZ, or else the system's)")
    parser.add_argument("--locale", help="the block's language: en-US (the default) or ko-KR")
    parser.add_argument("--observe", action="store_true", help="report, and change nothing but hidden fields")
    add_now(parser)


def guard_from(
    args: argparse.Namespace, state: Mapping[str, Any] | None = None, inputs: Sequence[tuple[str, str]] = ()
) -> Guard:
    clock = (lambda: args.now) if args.now else None
    context = Context(timezone=args.tz or _local_zone(), clock=clock, locale=args.locale, schedules=args.market)
    return Guard(
        contracts_of(args),
        context,
        state,
        inputs=dict(inputs),
        passthrough=args.pass_through_all or args.pass_through,
        observe=args.observe,
        replace=not args.no_replace,
        on_failure=args.on_failure,
        strict=args.strict,
        calculator=args.calculator,
    )


def contracts_of(args: argparse.Namespace) -> dict[str, str]:
    return dict(chain(*args.contracts, args.contract))


def _contracts_in(folder: str) -> list[tuple[str, str]]:
    found = [(path.stem, str(path)) for path in sorted(Path(folder).glob("*")) if path.suffix in _SUFFIXES]
    if not found:
        raise argparse.ArgumentTypeError(f"{folder!r} holds no contract; give a folder of files such as search.yaml")
    return found


def tool_and_file(text: str) -> tuple[str, str]:
    tool, _, path = text.partition("=")
    if not tool or not path:
        raise argparse.ArgumentTypeError(f"{text!r} names no tool and file; write it like search=listings.yaml")
    return tool, path


def _local_zone() -> ZoneInfo:
    from tzlocal import get_localzone

    try:
        return get_localzone()
    except (KeyError, ValueError):
        raise SpeakableError("TZ: it names no IANA zone; set it to one such as Asia/Seoul, or pass --tz") from None
