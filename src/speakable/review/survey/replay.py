"""One conversation of a log, replayed through a guard."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from speakable.checking import Report, check
from speakable.context import Context
from speakable.contracts import Contract, mask
from speakable.errors import SpeakableError
from speakable.files import json_in
from speakable.guard import Guard
from speakable.logs import Answer, Event, Prompt, ToolResult, User
from speakable.logs.clock import stated_time
from speakable.logs.conversations import Conversation
from speakable.logs.fields import moment_of
from speakable.logs.records import BadLine
from speakable.review.survey.result import Failure, Survey

_SOURCES, _SOURCE_CHARACTERS = 12, 6_000  # of the evidence that is kept beside a failing answer


@dataclass(frozen=True)
class Settings:
    """What holds where a line doesn't say."""

    contract: Contract | None = None  # for every tool
    contracts: Mapping[str, Contract] | None = None  # by tool
    now: datetime | None = None
    zone: ZoneInfo | None = None
    strict: bool = False
    keep_evidence: bool = False


def survey_of(conversations: list[Conversation], settings: Settings) -> Survey:
    survey = Survey()
    for conversation in conversations:
        with _going_on(survey, conversation.line):
            (_check_lone_answer if "answer" in conversation.fields else _replay)(conversation, settings, survey)
    return survey


@contextmanager
def _going_on(survey: Survey, line: int, place: str = "") -> Iterator[None]:
    try:
        yield
    except SpeakableError as error:
        survey.bad_lines.append(BadLine(line, f"{place}{error}"))
    except Exception as error:  # its message could hold a hidden value
        survey.bad_lines.append(BadLine(line, f"{place}internal error ({type(error).__name__}); please report it"))


def _check_lone_answer(entry: Conversation, settings: Settings, survey: Survey) -> None:
    fields = entry.fields
    contract = _contract(fields.get("contract"), "contract") or settings.contract
    now, question = _in_zone(_own_now(entry) or settings.now, entry), str(fields.get("question") or "")
    report = check(fields["answer"], fields["data"], contract, now, question, strict=settings.strict)
    survey.count(report)
    if not report.ok:
        shown = [_source("data", fields["data"], [contract] if contract else [])] if settings.keep_evidence else []
        survey.failed.append(Failure(entry.line, entry.id, None, report, question, shown))


def _replay(conversation: Conversation, settings: Settings, survey: Survey) -> None:
    contracts = _contracts(conversation, settings)
    context = Context(timezone=conversation.zone) if conversation.zone else None
    # The model saw each result whole, so nothing is withheld from the evidence, and a contract may be partial.
    guard = Guard(contracts, context, observe=True, strict=settings.strict)
    question, seen = "", list[Prompt | ToolResult]()
    for event in _timed(conversation, settings):
        line, report = conversation.lines[event.index] if conversation.lines else conversation.line, None
        with _going_on(survey, line, f"message {event.index}: "):
            report = guard.replay(event, timeless=event.at is None)
        if isinstance(event, User):
            question = event.text or question
        elif not isinstance(event, Answer):
            seen.append(event)
        elif report and event.index not in conversation.repeated:
            survey.count(report)
            if not report.ok:
                shown = _sources(seen, report, list(contracts.values())) if settings.keep_evidence else []
                survey.failed.append(Failure(line, conversation.id, event.index, report, question, shown))


def _timed(conversation: Conversation, settings: Settings) -> Iterator[Event]:
    """Each event with its time: its own or the last one's, the line's, the prompt's, the record's, the option's."""
    given, stated, latest = _own_now(conversation), None, None
    for event in conversation.events:
        if isinstance(event, Prompt) and not given:
            stated = stated_time(event.text, conversation.zone) or stated
        latest = event.at or latest
        yield replace(event, at=_in_zone(latest or given or stated or conversation.at or settings.now, conversation))


def _own_now(conversation: Conversation) -> datetime | None:
    now = conversation.fields.get("now") or None
    try:
        return moment_of(now, conversation.zone)
    except SpeakableError as error:
        raise SpeakableError(f"now: {error}") from None


def _in_zone(moment: datetime | None, conversation: Conversation) -> datetime | None:
    return moment.astimezone(conversation.zone) if moment and conversation.zone else moment


def _contracts(conversation: Conversation, settings: Settings) -> dict[str, Contract]:
    own = conversation.fields.get("contracts") or {}
    if not isinstance(own, dict):
        raise SpeakableError('contracts: give each under its tool\'s name, as in {"search": {"fields": ...}}')
    shared = _contract(conversation.fields.get("contract"), "contract") or settings.contract
    tools = {event.name for event in conversation.events if isinstance(event, ToolResult)}
    named = settings.contracts or {}
    found = {tool: _contract(own.get(tool), f"contracts.{tool}") or named.get(tool) or shared for tool in tools}
    return {tool: contract for tool, contract in found.items() if contract}


def _contract(settings: object, place: str) -> Contract | None:
    """Never from a path: a log must not choose which files are read."""
    if settings and not isinstance(settings, dict):
        raise SpeakableError(f"{place}: write the contract itself there, or pass its file with --contract")
    return Contract.from_dict(settings) if isinstance(settings, dict) and settings else None


def _sources(seen: list[Prompt | ToolResult], report: Report, contracts: list[Contract]) -> list[tuple[str, str]]:
    """The newest results, and first those that a failing finding points at."""
    paths = tuple(finding.path for finding in report.failures if finding.path)

    def named(event: Prompt | ToolResult) -> bool:
        return isinstance(event, ToolResult) and any(path.startswith(event.name) for path in paths)

    sources = []
    for event in sorted(seen, key=named)[::-1][:_SOURCES]:
        if isinstance(event, Prompt):
            sources.append(_source("prompt", event.text, contracts))
        else:
            arguments = json.dumps(mask(event.arguments, contracts), ensure_ascii=False, default=str)
            title = f"{event.name or 'tool'} {arguments[:200] if event.arguments else ''}"
            sources.append(_source(title, event.result, contracts))
    return sources


def _source(title: str, data: Any, contracts: list[Contract]) -> tuple[str, str]:
    masked = mask(json_in(data) if isinstance(data, str) else data, contracts)  # or Korean shows as \u escapes
    text = masked if isinstance(masked, str) else json.dumps(masked, ensure_ascii=False, default=str)
    rest = len(text) - _SOURCE_CHARACTERS
    return title, text if rest <= 0 else f"{text[:_SOURCE_CHARACTERS]}\n… and {rest:,} more characters"
