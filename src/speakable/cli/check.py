"""speakable check ANSWER --data FILE, and speakable check LOG"""

import argparse
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from speakable.checking import Finding, Report, check
from speakable.cli.options import add_json, add_now, refuse_to_overwrite
from speakable.cli.table_options import add_database_options
from speakable.cli.terminal import paint, plain, print_json, progress
from speakable.errors import SpeakableError
from speakable.files import load_data, name_of, read_text
from speakable.tables import is_table, read_table

if TYPE_CHECKING:
    from speakable.contracts import Contract

_MARKS = {
    "ok": ("✓", "green"),
    "quoted": ("❝", "cyan"),
    "outside": ("○", "blue"),
    "wrong": ("✗", "red"),
    "unsupported": ("?", "yellow"),
    "stale": ("⌛", "yellow"),
    "hidden": ("⊘", "magenta"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("answer", metavar="ANSWER|LOG", help="a text file or -; with no --data, a log of conversations")
    parser.add_argument("--data", metavar="FILE", help="JSON, JSON Lines, a table or a database")
    add_database_options(parser)
    parser.add_argument(
        "--contract",
        action="append",
        default=[],
        metavar="[TOOL=]FILE",
        help="YAML or JSON; may be partial. For a log, it may be repeated with a tool's name",
    )
    parser.add_argument("--question", metavar="TEXT", help="the user's words, whose numbers the answer may repeat")
    add_now(parser)
    parser.add_argument("--tz", metavar="ZONE", help="the user's time zone, where a log names none")
    parser.add_argument("--strict", action="store_true", help="fail numbers that don't claim to come from the data")
    parser.add_argument("--max-failed", metavar="SHARE", help="how many of a log's answers may fail: 5%% or 3")
    parser.add_argument(
        "--fix", action="store_true", help="print the answer mended, with what can't be mended withheld"
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write the result as a page")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    refuse_to_overwrite(args.html, args.answer, args.data, *args.contract)
    contracts = dict(map(_contract, args.contract))
    contract = contracts.pop("", None)
    if args.data is None:
        return _run_log(args, contract, contracts)
    if contracts or args.max_failed or args.tz:
        raise SpeakableError("--max-failed, --tz and a contract by tool are for a log; leave them out, or --data")
    if args.data == args.answer == "-":
        raise SpeakableError("the answer and the data can't both come from standard input; give one as a file")
    tabular = args.table or args.query or is_table(args.data)
    data = read_table(args.data, table=args.table, query=args.query) if tabular else load_data(args.data)
    answer = read_text(args.answer)
    if not answer.strip():
        raise SpeakableError(f"{name_of(args.answer)}: is empty, so there is nothing to check; give the answer's text")
    judge = partial(check, data=data, contract=contract, now=args.now, question=args.question, strict=args.strict)
    report = judge(answer)
    if args.html:
        from speakable.checking.page import page

        args.html.write_text(page(report), "utf-8")
    if args.fix:
        from speakable.guard.repair import mend

        repair = mend(answer, judge)
        print_json(repair.to_dict()) if args.json else print(plain(repair.text).rstrip("\n"))
    elif args.json:
        print_json(report.to_dict())
    else:
        _print_report(report)
    return 0 if report.ok else 1


def _contract(option: str) -> tuple[str, "Contract"]:
    from speakable.contracts import Contract

    tool, _, path = ("", "", option) if "=" not in option or Path(option).exists() else option.partition("=")
    return tool, Contract.load(path)


def _run_log(args: argparse.Namespace, contract: "Contract | None", contracts: dict[str, "Contract"]) -> int:
    from speakable.context.zones import zone_named
    from speakable.review.survey import Allowance, Settings, check_log

    if args.fix or args.question or args.table or args.query:
        raise SpeakableError(
            "--fix, --question, --table and --query are for one answer; give its data with --data FILE"
        )
    allowance = Allowance.parse(args.max_failed or "0")
    zone = zone_named(args.tz) if args.tz else None
    settings = Settings(contract, contracts, args.now, zone, args.strict, keep_evidence=bool(args.html))
    with progress("conversations") as advance:
        survey = check_log(args.answer, settings, advance)
    survey.allowance = allowance
    for bad in survey.bad_lines:
        print(plain(f"speakable: {name_of(args.answer)}, line {bad.line}: {bad.cause}"), file=sys.stderr)
    if args.html:
        from speakable.review.survey.page import page

        args.html.write_text(page(survey), "utf-8")
    print_json(survey.to_dict()) if args.json else print(plain(str(survey)))
    return 0 if survey.ok else 1


def _print_report(report: Report) -> None:
    print("".join(_marked(text, finding) for text, finding in report.pieces()).rstrip(), end="\n\n")
    for finding in report.failures:
        mark, colour = _MARKS[finding.verdict]
        print(paint(f"{mark} {finding.verdict}{f' ({finding.reason})' if finding.reason else ''}", colour))
        for label, text in (
            ("said", finding.text),
            ("true", finding.expected),
            ("from", finding.path),
            ("why", finding.working),
        ):
            if text:
                print(f"    {label}: {plain(text)}")
    for note in report.missing:
        print(paint("! missing", "yellow"), plain(note))
    print(
        f"{len(report.findings)} checked, {len(report.failures)} failed"
        + (f", {len(report.missing)} notes missing" if report.missing else "")
    )


def _marked(text: str, finding: Finding | None) -> str:
    if finding is None:
        return plain(text)
    mark, colour = _MARKS[finding.verdict]
    return paint(f"[{text} {mark}]", colour)
