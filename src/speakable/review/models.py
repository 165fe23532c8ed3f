"""Ways to put a prompt to a model: a Python callable, a program, or a model by name."""

import os
import re
import shlex
import signal
import subprocess
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from speakable import limits
from speakable.errors import SpeakableError

Model = Callable[[str], Any]  # from a prompt to the reply's text, or to a mapping of figures

_LITERAL = re.compile(r"""\\(?!["' ])""")


def model_from(model: object, command: str | Sequence[str] | None, timeout: float) -> Model:
    if (model is None) == (command is None):
        raise SpeakableError("give either a model or a model command")
    if not 0 < timeout < 1e6:
        raise SpeakableError(f"timeout is {timeout}; give a positive number of seconds")
    if command is not None:
        return _program(command, timeout)
    if callable(model):
        return lambda prompt: _awaited(model(prompt))
    return _named(model, timeout)


def _awaited(reply: object) -> object:
    if not isinstance(reply, Awaitable):
        return reply
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as thread:  # the caller's thread may have a loop running
        return thread.submit(asyncio.run, asyncio.wait_for(reply, None)).result()


def _program(command: str | Sequence[str], timeout: float) -> Model:
    """Runs without a shell, with the prompt on standard input."""
    try:
        words = _split(command) if isinstance(command, str) else list(command)
    except ValueError as error:
        raise SpeakableError(f"the model command can't be split into words ({error}); check its quotes") from None
    if not words:
        raise SpeakableError("the model command is empty; name a program")

    def run(prompt: str) -> str:
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            try:
                process = subprocess.Popen(
                    words, stdin=subprocess.PIPE, stdout=output, stderr=errors, start_new_session=True
                )
            except OSError as error:
                raise SpeakableError(f"model command {words[0]!r}: {error.strerror}; check its name") from None
            with process:
                try:
                    process.communicate(prompt.encode(), timeout)
                except subprocess.TimeoutExpired:
                    late = f"model command {words[0]!r} gave no answer in {timeout:g} s; raise --timeout"
                    raise SpeakableError(late) from None
                finally:
                    if process.poll() is None:
                        _stop(process)
            reply, complaint = _text(output), _text(errors)
        if process.returncode:
            cause = (complaint.strip() or reply.strip() or "no message").splitlines()[-1][:200]
            raise SpeakableError(f"model command {words[0]!r} failed with status {process.returncode}: {cause}")
        return reply

    return run


def _split(command: str) -> list[str]:
    r"""Words as a shell cuts them, but a backslash stays (C:\models\run.exe) unless it escapes a quote or a space."""
    pieces = re.split(r"""('[^']*'|"(?:\\"|[^"])*")""", command)
    return shlex.split("".join(text if text[:1] == "'" else _LITERAL.sub(r"\\\\", text) for text in pieces))


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End the program and those it started."""
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _text(file: Any) -> str:
    file.seek(0)
    return str(file.read(4 * limits.ANSWER_CHARACTERS + 4).decode(errors="replace"))


def _named(model: Any, timeout: float) -> Model:
    """A pydantic-ai model, or its name: "anthropic:claude-sonnet-5-5"."""
    missing = SpeakableError("a model by name needs an extra: pip install 'speakable[ask]'")
    try:
        from pydantic_ai.direct import model_request_sync
        from pydantic_ai.messages import ModelRequest
    except ImportError:
        raise missing from None

    def run(prompt: str) -> str:
        try:
            messages = [ModelRequest.user_text_prompt(prompt)]
            return model_request_sync(model, messages, model_settings={"timeout": timeout}).text or ""
        except ImportError:
            raise missing from None
        except Exception as error:  # each provider has errors of its own
            cause = " ".join(str(error).split())[:300] or type(error).__name__
            raise SpeakableError(f"model {model!r} could not be asked: {cause}") from error

    return run
