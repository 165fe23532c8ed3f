"""`speakable mcp`: an MCP server on standard input and output, in front of another."""

import argparse

from speakable.cli.guard_options import add_guard_options, guard_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_guard_options(parser)
    parser.add_argument(
        "--folder",
        action="append",
        default=[],
        help="a folder whose files the check and figure tools may read; may be repeated",
    )
    parser.add_argument(
        "--header",
        action="append",
        default=[],
        metavar="NAME=VARIABLE",
        help="an HTTP header for the server, with its value taken from an environment variable; may be repeated",
    )
    parser.add_argument(
        "server",
        nargs="*",
        metavar="SERVER",
        help="the server to proxy: an http(s) URL, or after -- a command and its arguments. With none, only our tools",
    )


def run(args: argparse.Namespace) -> int:
    from speakable.adapters.mcp import proxy, upstream

    target = upstream(args.server, args.header) if args.server else None
    server = proxy(guard_from(args), target, args.folder, replace=not args.no_replace, strict=args.strict)
    server.run(transport="stdio", show_banner=False, log_level="WARNING")
    return 0
