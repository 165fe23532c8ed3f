"""`speakable init`: draft a contract from sample data, a schema or a Python type."""

import argparse
import os
import re
import sys
from pkgutil import resolve_name

from speakable.cli.options import add_json
from speakable.cli.terminal import plain, print_json
from speakable.contracts.drafting.sources import Tools, drafts
from speakable.contracts.drafting.writing import HEADING, as_yaml, tools_as_yaml, write_files
from speakable.contracts.spec import json_schema
from speakable.errors import SpeakableError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "data",
        nargs="?",
        metavar="DATA",
        help="a file of sample JSON, JSON Schema, OpenAPI or MCP tools; - for standard input; or module:Type",
    )
    what.add_argument("--schema", action="store_true", help="print the JSON Schema of a contract file instead")
    parser.add_argument("--common", metavar="FILE", help="contract keys to lay over each draft, such as defaults")
    parser.add_argument("--out", metavar="FOLDER", help="write TOOL.yaml here for each operation or tool")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.schema:
        print_json(json_schema())
        return 0
    drafted = drafts(_source(args.data), args.common, samples=True)
    if args.out:
        if not isinstance(drafted, Tools):
            raise SpeakableError("--out is for OpenAPI and MCP tools; send one draft to a file with >")
        print(plain("\n".join(write_files(drafted, args.out))))
    elif args.json:
        print_json(drafted)
    else:
        print(plain(f"{HEADING}\n{tools_as_yaml(drafted) if isinstance(drafted, Tools) else as_yaml(drafted)}"), end="")
    return 0


def _source(name: str) -> object:
    if os.path.exists(name) or not re.fullmatch(r"[\w.]{2,}:[\w.]+", name):
        return name
    sys.path.append(os.getcwd())
    try:
        return resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise SpeakableError(f"{name}: {error}; name a file, or a type as package.module:Type") from None
