"""The stored form of a guard. A released version never changes: a new form gets a new struct and a migration."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec

from speakable.errors import SpeakableError

Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class ResultV1(msgspec.Struct):
    name: str
    at: Moment
    data: str
    contract: int | None
    size: int


class StateV1(msgspec.Struct, tag_field="version", tag=1):
    conversation: str | None
    block_at: Moment | None
    reasked: bool
    fetched: bool
    correction: str | None
    heard: list[str]
    contracts: list[str]
    results: list[ResultV1]


class ResultV2(msgspec.Struct, tag_field="kind", tag="result"):
    name: str
    at: Moment | None
    data: str  # JSON text
    contract: Annotated[int, msgspec.Meta(ge=0)] | None  # a place in `contracts`
    size: int
    arguments: str | None  # JSON text; None where they are unknown


class WordsV2(msgspec.Struct, tag_field="kind", tag="words"):
    role: Literal["prompt", "user", "answer"]
    text: str


class StateV2(msgspec.Struct, tag_field="version", tag=2):
    conversation: str | None
    block_at: Moment | None
    reasked: bool
    fetched: bool
    correction: str | None
    contracts: list[str]  # JSON text of each contract, as it was when its results came in
    history: list[ResultV2 | WordsV2]  # oldest first


def opened(state: object, newest: int) -> StateV2:
    """A stored state of any version, in today's form."""
    version = state.get("version") if isinstance(state, dict) else None
    if isinstance(version, int) and version > newest:
        raise SpeakableError(f"state: version {version} is from a later release; upgrade speakable")
    try:
        saved = msgspec.convert(state, StateV1 | StateV2)
    except msgspec.ValidationError:  # its message could quote a hidden value
        raise _malformed() from None
    current: StateV2 = _from_version_1(saved) if isinstance(saved, StateV1) else saved
    places = [each.contract for each in current.history if isinstance(each, ResultV2) and each.contract is not None]
    if max(places, default=-1) >= len(current.contracts):
        raise _malformed()
    return current


def _from_version_1(old: StateV1) -> StateV2:
    """Version 1 kept words and results apart. Of their order, it knew only which kind came last."""
    heard = [WordsV2("user", text) for text in old.heard]
    results = [ResultV2(each.name, each.at, each.data, each.contract, each.size, None) for each in old.results]
    earlier = len(heard) if old.fetched else -1
    history: list[ResultV2 | WordsV2] = [*heard[:earlier], *results, *heard[earlier:]]
    return StateV2(old.conversation, old.block_at, old.reasked, old.fetched, old.correction, old.contracts, history)


def _malformed() -> SpeakableError:
    return SpeakableError("state: it is not what Guard.state() gave; pass that value, parsed from JSON")
