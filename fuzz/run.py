"""python fuzz/run.py TARGET [libFuzzer options]"""

import sys
from contextlib import suppress

import atheris
from inputs import Choices

with atheris.instrument_imports(include=["speakable"]):
    from targets import TARGETS

    from speakable.errors import SpeakableError

target = TARGETS[sys.argv.pop(1)]


@atheris.instrument_func
def run_one(content: bytes) -> None:
    with suppress(SpeakableError):
        target(Choices(content))


atheris.Setup([sys.argv[0], "-len_control=0", "-max_len=256", "-timeout=10", *sys.argv[1:]], run_one)
atheris.Fuzz()
