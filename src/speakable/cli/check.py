"""speakable check ANSWER --data FILE"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from speakable.checking import Finding, Report, check
from speakable.cli.options import add_json, add_now
from speakable.cli.terminal import paint, plain, print_json
from speakable.errors import SpeakableError
from speakable.files import load_data, name_of, read_text
from speakable.tables import is_table, read_table

if TYPE_CHECKING:
    from speakable.contracts import Contract

_MARKS = {
    "ok": ("✓", "green"),
    "quoted": ("❝", "cyan"),
    "wrong": ("✗", "red"),
    "unsupported": ("?", "yellow"),
    "stale": ("⌛", "yellow"),
    "hidden": ("⊘", "magenta"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "answer", metavar="ANSWER", help="a text file or -; with no --data, a JSON Lines log of answers and their data"
    )
    parser.add_argument("--data", metavar="FILE", help="JSON, JSON Lines or a table")
    parser.add_argument("--contract", metavar="FILE", help="YAML or JSON; may be partial")
    parser.add_argument("--question", metavar="TEXT", help="the user's words, whose numbers the answer may repeat")
    add_now(parser)
    parser.add_argument(
        "--fix", action="store_true", help="print the answer mended, with what can't be mended withheld"
    )
    parser.add_argument("--html", metavar="FILE", help="also write the result as a page")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    contract = None
    if args.contract:
        from speakable.contracts import Contract

        contract = Contract.load(args.contract)
    if args.data is None:
        return _run_log(args, contract)
    if args.data == args.answer == "-":
        raise SpeakableError("the answer and the data can't both come from standard input; give one as a file")
    data = read_table(args.data) if is_table(args.data) else load_data(args.data)
    answer = read_text(args.answer)
    if not answer.strip():
        raise SpeakableError(f"{name_of(args.answer)}: is empty, so there is nothing to check; give the answer's text")
    report = check(answer, data, contract, args.now, args.question)
    _write_page(args.html, [report])
    if args.fix:
        from speakable.guard.repair import mend

        repair = mend(answer, lambda text: check(text, data, contract, args.now, args.question))
        print_json(repair.to_dict()) if args.json else print(plain(repair.text).rstrip("\n"))
    elif args.json:
        print_json(report.to_dict())
    else:
        _print_report(report)
    return 0 if report.ok else 1


def _run_log(args: argparse.Namespace, contract: "Contract | None") -> int:
    from tqdm import tqdm

    from speakable.review.survey import Survey, check_log

    if args.fix:
        raise SpeakableError("--fix mends one answer; give its data with --data FILE")
    survey, failed = Survey(), []
    for line, report in tqdm(check_log(args.answer, contract, args.now), unit=" answers", disable=None, leave=False):
        survey.add(line, report)
        failed += [report] if args.html and not report.ok else []
    _write_page(args.html, failed)
    print_json(survey.to_dict()) if args.json else print(plain(str(survey)))
    return 0 if survey.ok else 1


def _write_page(path: str | None, reports: list[Report]) -> None:
    if path:
        from speakable.checking.page import page

        Path(path).write_text(page(reports), encoding="utf-8", errors="backslashreplace")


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
