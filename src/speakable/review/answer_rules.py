"""The two contract tests of an answer: it shows no hidden value, and its table and body use the same display."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from speakable.checking import Finding, check
from speakable.contracts import Contract
from speakable.contracts.markers import HIDDEN
from speakable.contracts.payload import Payload
from speakable.contracts.scope import stem
from speakable.language import read


def answer_faults(
    answer: str, data: Any, contract: Contract | None, payload: Payload, now: datetime | None
) -> Iterator[tuple[str, str, str]]:
    """Rule, path and message. A message gives a line and not its words, as those could be a hidden value."""
    # `apply` took these values out, so a number that nothing accounts for could be one of them.
    blind = any(marker == HIDDEN for _, marker in payload.markers)
    statements: dict[str, list[Finding]] = {}
    number, counted = 1, 0
    for finding in check(answer, data, contract=contract, now=now).findings:
        number, counted = number + answer.count("\n", counted, finding.start), finding.start
        line = f"line {number} of the answer"
        path = stem(finding.path or "")
        if finding.verdict == "hidden":
            yield "hidden", path or "answer", f"{line} gives away a value that is not speakable; take it out"
        elif finding.verdict == "wrong":
            fix = f"write {finding.expected}" if finding.expected else "use the display"
            yield "same-display", path or "answer", f"{line} departs from the data ({finding.reason}); {fix}"
        elif finding.verdict == "unsupported":
            risk = ", and may be a hidden one" if blind else ""
            yield "same-display", "answer", f"{line} has a number that is no value's display{risk}; take it out"
        elif finding.verdict == "ok" and path and not finding.computed:
            statements.setdefault(path, []).append(finding)
    yield from _stray_displays(answer, statements, payload)


def _stray_displays(
    answer: str, statements: dict[str, list[Finding]], payload: Payload
) -> Iterator[tuple[str, str, str]]:
    """True statements that spell a value their own way: its raw digits, or one way in a table and another in prose."""
    displays: dict[str, set[str]] = {}
    raws: dict[str, set[str]] = {}
    for value in payload.values:
        mentions = read(str(value.parts.get("display") or ""))
        if mentions and all(mention.kind != "moment" for mention in mentions) and not value.hidden:
            displays.setdefault(_field(value.path), set()).update(_digits(mention.text) for mention in mentions)
            raws.setdefault(_field(value.path), set()).add(_digits(str(value.parts.get("raw"))))
    for path, findings in statements.items():
        if _field(path) not in displays:
            continue
        forms: dict[str, set[str]] = {}
        for finding in findings:
            forms.setdefault(_place(answer, finding), set()).add(_digits(finding.text))
        for place, said in forms.items():
            # A conversion or a bound beside the display is no fault.
            if said.isdisjoint(displays[_field(path)]) and (len(forms) > 1 or said & raws[_field(path)]):
                yield "same-display", path, f"the answer's {place} spells this value its own way; use the display"


def _field(path: str) -> str:
    """A path without its indexes, which differ between raw data and a payload that left records out."""
    return re.sub(r"\[\d+\]", "", path)


def _digits(text: str) -> str:
    """What two spellings of one display share: 19억 and 19억 원, $1,200 and $1,200.00."""
    return re.sub(r"\.0++(?!\d)|\D", "", text)


def _place(answer: str, finding: Finding) -> str:
    before = answer[max(0, finding.start - 2000) : finding.start].rpartition("\n")[2]
    after = answer[finding.end : finding.end + 2000].partition("\n")[0]
    return "table" if "|" in before or "|" in after else "body"
