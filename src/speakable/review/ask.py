"""The whole loop: ask a model for figures, recheck them, ask again for those that differ, and else compute them."""

import csv
import hashlib
import io
import json
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from speakable import language, limits
from speakable.errors import LimitError, SpeakableError
from speakable.review.models import Model, model_from
from speakable.review.recheck import Verdict, json_number, judge
from speakable.review.stated import read_reply
from speakable.review.truths import Definitions, Digits, Truth, key_list, question, truths
from speakable.tables import custom, read_table
from speakable.tables.table import Table
from speakable.values.exact import Exact
from speakable.values.rounding import rounded

Origin = Literal["first", "reask", "computed"]


class Settled(NamedTuple):
    """One key at the end of the loop."""

    key: str
    value: Decimal | None  # true to the digits asked for; None where the key is unknown
    source: Origin | None
    actual: Exact | None  # unrounded
    unit: str | None
    definition: str | None
    attempts: list[Verdict]  # on the first answer, and on the second
    reason: str | None  # why the key is unknown

    def to_dict(self, exact: bool = False) -> dict[str, Any]:
        numbers = {"value": json_number(self.value, exact), "actual": json_number(self.actual, exact)}
        attempts = [
            {"status": attempt.status, "stated": json_number(attempt.stated, exact), "reason": attempt.reason}
            for attempt in self.attempts
        ]
        return self._asdict() | numbers | {"attempts": attempts}


class Asked(NamedTuple):
    figures: list[Settled]
    notes: list[str]  # what was left out or decided in reading the table

    @property
    def ok(self) -> bool:
        """Whether every key ended with a true value."""
        return all(figure.value is not None for figure in self.figures)

    @property
    def values(self) -> dict[str, Decimal | None]:
        return {figure.key: figure.value for figure in self.figures}

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self, exact: bool = False) -> dict[str, Any]:
        return {"ok": self.ok, "figures": [figure.to_dict(exact) for figure in self.figures], "notes": self.notes}


def ask(
    source: object,
    keys: str | Sequence[str],
    model: object = None,
    *,
    model_command: str | Sequence[str] | None = None,
    timeout: float = 300,
    prompt_limit: int = limits.PROMPT_CHARACTERS,
    locale: str | None = None,
    figures: Definitions | None = None,
    digits: Digits | None = None,
    where: str | None = None,
    **options: Any,
) -> Asked:
    """Ask for the figures of `keys`, at most twice. The model is never told a true value, or its own first answer.

    `model` is a function from prompt to reply, or a pydantic-ai model or its name. The rest is as for `recheck`.
    """
    call, wanted, asked = model_from(model, model_command, timeout), key_list(keys), question(figures, where, digits)
    if not wanted:
        raise SpeakableError("no keys to ask for; name at least one, such as rows")
    opened = read_table(source, **options)
    data = _as_csv(opened, asked.where, prompt_limit)
    found = truths(opened, wanted, asked)
    wording = language.table(locale or language.locale_of(" ".join(wanted)), "asking")
    attempts: dict[str, list[Verdict]] = {key: [] for key in wanted}
    unsettled = {key: truth for key, truth in found.items() if truth.value is not None}
    for opening in (wording.FIRST, wording.AGAIN):
        if not unsettled:
            break
        for verdict in _verdicts(call, _prompt(opening, wording, unsettled, data), unsettled):
            attempts[verdict.key].append(verdict)
            if verdict.status == "OK":
                del unsettled[verdict.key]
    return Asked([_settled(key, found[key], attempts[key]) for key in wanted], opened.notes)


def _verdicts(call: Model, prompt: str, wanted: dict[str, Truth]) -> list[Verdict]:
    answer = call(prompt)
    if not isinstance(answer, str | Mapping):
        raise SpeakableError(f"the model returned a {type(answer).__name__}; return the text of its reply")
    try:
        values, fault = read_reply(answer)
        if fault is None:
            return [judge(key, values.get(key, []), truth) for key, truth in wanted.items()]
    except LimitError as error:  # here it is the model's mistake, not the caller's
        fault = str(error)
    return [judge(key, [], truth)._replace(reason=fault) for key, truth in wanted.items()]


def _settled(key: str, truth: Truth, attempts: list[Verdict]) -> Settled:
    value: Decimal | None = None
    source: Origin | None = None
    if attempts and attempts[-1].status == "OK":
        value, source = attempts[-1].stated, "first" if len(attempts) == 1 else "reask"
    elif truth.value is not None:
        value, source = rounded(truth.value, truth.digits), "computed"
    return Settled(key, value, source, truth.value, truth.unit, truth.definition, attempts, truth.why_unknown)


def _prompt(opening: str, wording: Any, wanted: dict[str, Truth], data: str) -> str:
    listed = "\n".join(
        wording.FIGURE.format(key=json.dumps(key, ensure_ascii=False), definition=truth.definition, digits=truth.digits)
        for key, truth in wanted.items()
    )
    tag = "data"
    if re.search(r"<\s*+/?\s*+data", data + listed, re.IGNORECASE):  # no text can hold its own digest
        tag = f"data-{hashlib.sha256((data + listed).encode()).hexdigest()[:16]}"
    prompt = f"{opening.format(tag=tag)}\n{wording.RULES}\n{listed}\n\n<{tag}>\n{data}</{tag}>\n"
    return re.sub(r"(?<!\S)@", "＠", prompt)  # some command-line agents read the file that @path names


def _as_csv(table: Table, where: str | None, limit: int) -> str:
    """The rows that the figures are computed from: no notices, totals or filtered rows."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(table.names)
    # Each row takes a character a column at least, so a huge table is refused before any of it is fetched.
    fits = bool(where) or table.row_count * len(table.names) <= limit
    for row in custom.passing_rows(table.scan, where) if fits else ():
        writer.writerow(f"{cell:f}" if isinstance(cell, Decimal) else cell for cell in row)
        if not (fits := text.tell() <= limit):
            break
    if not fits:
        raise LimitError(
            f"{table.name}: too large for a prompt (over {limit:,} characters); narrow it with --where, "
            "raise --prompt-limit, or compute the figures with speakable.figures"
        )
    return text.getvalue()
