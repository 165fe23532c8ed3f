"""`speakable ask`: ask a model for figures about a table, and recheck them."""

import argparse

from speakable import limits
from speakable.cli.options import add_json
from speakable.cli.recheck import one_line
from speakable.cli.table_options import SOURCES, add_table_options, table_options
from speakable.cli.terminal import paint, print_json
from speakable.review.ask import Settled, ask

_COLOURS = {"first": "green", "reask": "cyan", "computed": "yellow", None: "red"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TABLE", help=SOURCES)
    parser.add_argument("keys", nargs="+", metavar="KEY", help="a figure to ask for, such as mean_amount")
    model = parser.add_mutually_exclusive_group(required=True)
    model.add_argument("--model", metavar="NAME", help="PROVIDER:MODEL, as pydantic-ai names it; needs speakable[ask]")
    model.add_argument("--model-command", metavar="CMD", help="a program that reads the prompt and prints the reply")
    parser.add_argument("--timeout", type=float, default=300, metavar="SECONDS", help="for each call (default: 300)")
    parser.add_argument(
        "--prompt-limit",
        type=int,
        default=limits.PROMPT_CHARACTERS,
        metavar="N",
        help="the most characters of table to send (default: %(default)s)",
    )
    add_table_options(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    calling = {"model_command": args.model_command, "timeout": args.timeout, "prompt_limit": args.prompt_limit}
    result = ask(args.source, ",".join(args.keys), args.model, **calling, **table_options(args))
    if args.json:
        print_json(result.to_dict(exact=True))
    else:
        width = max(len(figure.key) for figure in result.figures)
        for figure in result.figures:
            print(paint(f"{figure.source or 'UNKNOWN':<8}", _COLOURS[figure.source]), one_line(_line(figure, width)))
        for note in result.notes:
            print(one_line(f"note: {note}"))
    return 0 if result.ok else 1


def _line(figure: Settled, width: int) -> str:
    if figure.value is None:
        return f"{figure.key:<{width}} {figure.reason}"
    wrong = [attempt.stated for attempt in figure.attempts if attempt.status != "OK"]
    said = ", then ".join("no figure" if stated is None else f"{stated:f}"[:40] for stated in wrong)
    return f"{figure.key:<{width}} {figure.value:<9f} [{figure.definition}]" + (
        f" the model gave {said}" if said else ""
    )
