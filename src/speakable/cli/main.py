"""Finds the command, runs it, and turns any failure to run into one line and exit status 2."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from speakable.cli.terminal import plain
from speakable.errors import SpeakableError

# Each has a module of its name beside this one, with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "check": "check every number in an answer against data, or every answer in a log",
    "apply": "print what a model may see of the data, under a contract",
    "lint": "test a payload, and optionally an answer, against the contract rules",
    "init": "draft a contract from sample data",
    "recheck": "recompute a model's figures from a table",
    "ask": "ask a model for figures about a table, and recheck them",
    "now": "print the volatile block: the clock and market sessions",
    "audit": "find live values in a static prompt, and frozen clocks or broken caches in a log",
    "mcp": "proxy an MCP server and apply contracts to its results",
    "hook": "serve a Claude Code hook event from standard input",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {plain(message)} (see {self.prog} --help)\n")


def process() -> int:
    """`main` as a whole process. Most runs are short, and collecting what the imports made would be much of them."""
    gc.set_threshold(100_000)
    status = main()
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):  # Korean text must come out whole under any locale
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _Parser(
        prog="speakable",
        description="Make the numbers an AI agent says true.",
        epilog="Exit status: 0 all is well, 1 a check failed, 2 it could not run.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:  # only the command that runs is imported
            module = import_module(f"speakable.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        return int(args.run(args))
    except BrokenPipeError:
        return 2
    except KeyboardInterrupt:
        return 130
    except SpeakableError as error:
        cause = str(error)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}; check the path" if error.filename else str(error)
    except Exception as error:  # status 1 would read as a failed check; the message could hold a hidden value
        cause = f"internal error ({type(error).__name__}); nothing was checked. Please report it with the input"
    print(f"speakable: {plain(' '.join(cause.split()))}", file=sys.stderr)
    return 2
