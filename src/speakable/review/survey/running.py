"""Checking a whole log, on every core where it is large."""

import os
from collections.abc import Callable, Iterator
from functools import partial

from speakable.errors import SpeakableError
from speakable.files import Source, name_of, read_text
from speakable.logs.conversations import SHAPE, Conversation, conversations_of
from speakable.logs.records import BadLine, records_of
from speakable.review.survey.replay import Settings, survey_of
from speakable.review.survey.result import Survey

_BATCH = 16  # conversations that go to a worker at once
_LARGE = 1_000_000  # characters; below this, starting the workers costs more than they save
_HINT = f"{SHAPE}; to check one answer, add --data FILE"


def check_log(source: Source, settings: Settings, progress: Callable[[int, int], object] | None = None) -> Survey:
    """Every answer of every conversation in a log. `progress` is told how many are done, and of how many."""
    name, text = name_of(source), read_text(source)
    try:
        read = conversations_of(records_of(text, name), settings.zone)
    except SpeakableError as error:
        raise type(error)(f"{error} ({_HINT})") from None
    survey = Survey(bad_lines=[each for each in read if isinstance(each, BadLine)])
    conversations = [each for each in read if isinstance(each, Conversation)]
    batches = [conversations[start : start + _BATCH] for start in range(0, len(conversations), _BATCH)]
    workers = min(_cores(), len(batches)) if len(text) > _LARGE else 1
    for done, part in enumerate(_surveys(batches, settings, workers), 1):
        survey.absorb(part)
        if progress:
            progress(min(done * _BATCH, len(conversations)), len(conversations))
    survey.bad_lines.sort(key=lambda bad: bad.line)
    if not survey.answers:
        bad = survey.bad_lines[0] if survey.bad_lines else None
        raise SpeakableError(f"{name}, line {bad.line}: {bad.cause}" if bad else f"{name}: holds no answers; {_HINT}")
    return survey


def _surveys(batches: list[list[Conversation]], settings: Settings, workers: int) -> Iterator[Survey]:
    work = partial(survey_of, settings=settings)
    if workers < 2:
        yield from map(work, batches)
        return
    from concurrent.futures import ProcessPoolExecutor

    yield work(batches[0])  # here, so that a forked worker finds the checker loaded
    with ProcessPoolExecutor(workers) as pool:
        yield from pool.map(work, batches[1:])


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
