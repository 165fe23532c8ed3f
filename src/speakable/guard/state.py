"""The stored form of a guard. A released version never changes: a new form gets a new struct beside it."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec

Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class ResultV1(msgspec.Struct):
    name: str
    at: Moment
    data: str  # JSON text
    contract: int | None  # a place in `contracts`
    size: int


class StateV1(msgspec.Struct):
    version: Literal[1]
    conversation: str | None
    block_at: Moment | None
    reasked: bool
    fetched: bool
    correction: str | None
    heard: list[str]
    contracts: list[str]  # JSON text of each contract, as it was when its results came in
    results: list[ResultV1]
