"""What an audit found."""

from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from speakable.context.block import span


@dataclass(slots=True)
class StaleValue:
    """A value in a static prompt that will go stale."""

    place: str  # "line 3", or a path in a bundle
    kind: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text} ({self.kind}) will go stale"


@dataclass(slots=True)
class Statement:
    """A stated "now", beside the real one."""

    line: int
    conversation: str
    role: str
    text: str
    said: datetime
    real: datetime
    age: timedelta  # of the conversation
    ok: bool

    @property
    def drift(self) -> timedelta:
        """How far behind the stated time is; negative where it is ahead."""
        return self.real - self.said

    @property
    def drift_in_words(self) -> str:
        return "on time" if self.ok else f"{span(self.drift)} {'behind' if self.drift > timedelta(0) else 'ahead'}"

    def __str__(self) -> str:
        real = f"{self.real:%Y-%m-%d %H:%M}"
        return (
            f'line {self.line}: "{self.text}" at {real}: {self.drift_in_words}, {span(self.age)} into the conversation'
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            **{name: getattr(self, name) for name in ("line", "conversation", "role", "text", "ok")},
            "said": self.said.isoformat(),
            "real": self.real.isoformat(),
            "drift": self.drift_in_words,
            "drift_seconds": round(self.drift.total_seconds()),
            "age_seconds": round(self.age.total_seconds()),
        }


@dataclass(slots=True)
class Diagnosis:
    """Why a conversation's clock is off."""

    conversation: str
    cause: Literal["frozen", "zone", "irregular"]
    message: str

    def __str__(self) -> str:
        return f"{self.conversation}: {self.message}" if self.conversation else self.message


@dataclass(slots=True)
class CacheBreak:
    """Where a request stops extending the one before."""

    line: int
    path: str
    before: str | None  # None where the request adds something in front of what was cached
    after: str | None  # None where it drops something
    kind: str | None  # of live value, where the change is one
    reused: float  # the share of the earlier request's characters that come before the change

    def __str__(self) -> str:
        if self.before is None or self.after is None:
            change = f'"{self.after}" was added' if self.before is None else f'"{self.before}" was dropped'
        else:
            change = f'"{self.before}" became "{self.after}"'
        kind = f" ({self.kind})" if self.kind else ""
        return f"line {self.line}: the cache breaks at {self.path}: {change}{kind}; {self.reused:.0%} is reusable"


@dataclass(slots=True)
class Audit:
    """In a conversation, `values` explain a fault and are none themselves: the clock may have been sent anew."""

    kind: Literal["prompt", "conversation", "requests"]
    count: int  # lines, messages or requests read
    values: list[StaleValue] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    diagnoses: list[Diagnosis] = field(default_factory=list)
    breaks: list[CacheBreak] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not (self.diagnoses or self.breaks or (self.kind == "prompt" and self.values))

    @property
    def summary(self) -> str:
        if self.kind == "prompt":
            if not self.values:
                return "No live value was found in the prompt."
            return f"Live values in the prompt: {len(self.values)}. Send them with each turn instead."
        if self.kind == "requests":
            return f"Requests that stop extending the one before: {len(self.breaks)} of {self.count}."
        if not self.statements:
            return f"No message of the {self.count} states the time or date, so there was no clock to check."
        return f"Stated times that are off: {sum(not each.ok for each in self.statements)} of {len(self.statements)}."

    def to_dict(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "kind": self.kind,
            "summary": self.summary,
            "values": list(map(asdict, self.values)),
            "statements": [statement.to_dict() for statement in self.statements],
            "diagnoses": list(map(asdict, self.diagnoses)),
            "breaks": list(map(asdict, self.breaks)),
            "notes": list(self.notes),
        }
