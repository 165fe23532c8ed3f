"""`speakable recheck`: recompute a model's figures from a table."""

import argparse

from speakable import files, limits
from speakable.cli.options import add_json
from speakable.cli.table_options import SOURCES, add_table_options, table_options
from speakable.cli.terminal import paint, plain, print_json
from speakable.errors import SpeakableError
from speakable.review.recheck import Verdict, recheck
from speakable.values.rounding import rounded

_COLOURS = {"OK": "green", "DIFF": "red", "UNKNOWN": "yellow"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TABLE", help=SOURCES)
    parser.add_argument("answer", metavar="ANSWER", help="the model's reply, with a JSON object in it; - for stdin")
    parser.add_argument("--keys", nargs="+", action="extend", metavar="KEY", help="keys that the answer must have")
    add_table_options(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.source == args.answer == "-":
        raise SpeakableError("the table and the answer can't both be standard input; give one as a file")
    answer = files.read_text(args.answer, 4 * limits.ANSWER_CHARACTERS)
    result = recheck(args.source, answer, keys=",".join(args.keys or []), **table_options(args))
    if args.json:
        print_json(result.to_dict(exact=True))
        return 0 if result.ok else 1
    width = min(40, max((len(figure.key) for figure in result.figures), default=0))
    for figure in result.figures:
        print(paint(f"{figure.status:<4}", _COLOURS[figure.status]), one_line(_line(figure, width)))
    for note in [*([f"only rows where {result.where}"] if result.where else []), *result.notes]:
        print(one_line(f"note: {note}"))
    print(f"{len(result.figures)} figures, {sum(figure.status != 'OK' for figure in result.figures)} differ")
    if result.fault:
        print(paint("FAIL", "red"), one_line(result.fault))
    return 0 if result.ok else 1


def one_line(text: str) -> str:
    """A key with a line break in it must not pass for another verdict."""
    return plain(text).replace("\n", " ")


def _line(figure: Verdict, width: int) -> str:
    stated = "none" if figure.stated is None else f"{figure.stated:f}"[:40]
    line = f"{figure.key[:200]:<{width}} stated={stated:<9}"
    if figure.actual is not None:
        line += f" actual={rounded(figure.actual, figure.digits):<9f}"
    if figure.definition:
        line += f" [{figure.definition}; {figure.rows_used:,} rows used, {figure.rows_skipped:,} skipped]"
    return f"{line} {figure.reason or ''}".rstrip()
