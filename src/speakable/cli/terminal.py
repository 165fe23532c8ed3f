"""Printing text that came from users and models."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """The text with control characters spelt out, so that it can't drive the terminal."""
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text.replace("\r\n", "\n"))


def paint(text: str, colour: str) -> str:
    """Safe text, coloured where the terminal allows it."""
    from termcolor import colored

    return colored(plain(text), colour)


@contextmanager
def progress(unit: str) -> Iterator[Callable[[int, int], None] | None]:
    """A function to tell how much is done, and of how much, where there is a terminal to show it on."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # a process that has threads can't safely fork
    with tqdm(unit=f" {unit}", leave=False) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield advance


def print_json(value: object) -> None:
    """Print JSON-ready values. A Decimal is written as a number, digit for digit."""
    import msgspec

    encoded = msgspec.json.Encoder(decimal_format="number").encode(value)
    print(plain(msgspec.json.format(encoded, indent=2).decode()))
