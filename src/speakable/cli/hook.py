"""`speakable hook`: one Claude Code hook event, from standard input."""

import argparse
import json
import os

from speakable.adapters.claude_hook import respond
from speakable.cli.guard_options import add_guard_options, guard_from, tool_and_file
from speakable.files import load_data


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


def run(args: argparse.Namespace) -> int:
    named = {*dict(args.contract), *dict(args.input), *args.pass_through}
    if reply := respond(load_data("-"), lambda state: guard_from(args, state, args.input), named, args.state_dir):
        print(json.dumps(reply, default=str))  # ASCII, so neither the pipe's encoding nor a terminal matters
    return 0
