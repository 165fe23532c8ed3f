"""`speakable hook`: one Claude Code hook event, from standard input."""

import argparse
import json
import os
import sys
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from speakable.adapters.claude_hook import misconfigured, respond
from speakable.cli.guard_options import add_guard_options, contracts_of, guard_from, tool_and_file
from speakable.errors import SpeakableError
from speakable.files import load_data
from speakable.guard import CALCULATOR


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_guard_options(parser)
    parser.add_argument(
        "--input",
        action="append",
        default=[],
        metavar="TOOL=FILE",
        type=tool_and_file,
        help="the contract for a tool's arguments, checked on PreToolUse; may be repeated",
    )
    home = os.environ.get("XDG_STATE_HOME") or os.path.expanduser(os.path.join("~", ".local", "state"))
    parser.add_argument(
        "--state-dir",
        default=os.path.join(home, "speakable"),
        metavar="FOLDER",
        help="where sessions' facts are kept (default: $XDG_STATE_HOME/speakable, or ~/.local/state/speakable)",
    )
    _forgive_mistakes(parser)


def run(args: argparse.Namespace) -> int:
    named = {*contracts_of(args), *dict(args.input), *args.pass_through, *[CALCULATOR.name] * args.calculator}
    make = partial(guard_from, args, inputs=args.input)
    _send(respond(load_data("-"), make, named, args.state_dir, every_tool=args.pass_through_all))
    return 0


def _forgive_mistakes(parser: argparse.ArgumentParser) -> None:
    """Claude Code takes status 2 as a veto, so a mistyped option would erase every prompt. It gets a reply instead."""
    refuse, parse = parser.error, parser.parse_known_args

    def reply(message: str) -> NoReturn:
        event = None
        with suppress(SpeakableError, OSError):
            event = None if sys.stdin.isatty() else load_data("-")
        if not isinstance(event, dict) or "hook_event_name" not in event:
            refuse(message)
        _send(misconfigured(event, message))
        parser.exit(0)

    def parse_all(*words: Any) -> Any:
        args, unknown = parse(*words)
        return reply(f"unrecognized arguments: {' '.join(unknown)}") if unknown else (args, unknown)

    vars(parser).update(error=reply, parse_known_args=parse_all)


def _send(reply: dict[str, Any]) -> None:
    if reply:
        print(json.dumps(reply, default=str))  # ASCII, so neither the pipe's encoding nor a terminal matters
