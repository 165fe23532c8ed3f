"""Options that several commands share."""

import argparse
import os
from datetime import datetime
from pathlib import Path

from speakable.errors import SpeakableError


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def add_now(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--now", type=_moment, metavar="ISO", help="the present, with its offset: 2026-05-28T14:00+09:00"
    )


def refuse_to_overwrite(page: Path | None, *inputs: str | None) -> None:
    if page and page.exists() and any(name and os.path.exists(name) and page.samefile(name) for name in inputs):
        raise SpeakableError(f"{page}: --html would overwrite a file that is being read; name another")


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None:
        raise argparse.ArgumentTypeError(f"{text!r} is no moment with an offset; write it like 2026-05-28T14:00+09:00")
    return moment
