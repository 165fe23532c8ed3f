"""Make the numbers an AI agent says true, in Korean and English."""

from importlib import import_module

TYPE_CHECKING = False  # spares the import of `typing` at start-up
if TYPE_CHECKING:
    from speakable.checking import Evidence as Evidence
    from speakable.checking import Finding as Finding
    from speakable.checking import Report as Report
    from speakable.checking import check as check
    from speakable.context import Context as Context
    from speakable.contracts import Contract as Contract
    from speakable.contracts import prompt_rules as prompt_rules
    from speakable.contracts.annotations import Area as Area
    from speakable.contracts.annotations import Count as Count
    from speakable.contracts.annotations import Date as Date
    from speakable.contracts.annotations import DateTime as DateTime
    from speakable.contracts.annotations import Distance as Distance
    from speakable.contracts.annotations import Duration as Duration
    from speakable.contracts.annotations import Hidden as Hidden
    from speakable.contracts.annotations import Id as Id
    from speakable.contracts.annotations import Money as Money
    from speakable.contracts.annotations import Number as Number
    from speakable.contracts.annotations import Rank as Rank
    from speakable.contracts.annotations import Rate as Rate
    from speakable.errors import SpeakableError as SpeakableError
    from speakable.guard import Guard as Guard
    from speakable.language import display as display
    from speakable.language import read as read
    from speakable.review.ask import ask as ask
    from speakable.review.audit import audit as audit
    from speakable.review.lint import assert_speakable as assert_speakable
    from speakable.review.lint import lint as lint
    from speakable.review.recheck import figures as figures
    from speakable.review.recheck import recheck as recheck
    from speakable.tables import read_table as read_table

_KINDS = "Area Count Date DateTime Distance Duration Hidden Id Money Number Rank Rate"
# Each name loads on first use, so a command pays only for the rooms it enters.
_HOMES = {
    **dict.fromkeys(_KINDS.split(), "contracts.annotations"),
    "Context": "context",
    "Contract": "contracts",
    "Evidence": "checking",
    "Finding": "checking",
    "Guard": "guard",
    "Report": "checking",
    "SpeakableError": "errors",
    "ask": "review.ask",
    "assert_speakable": "review.lint",
    "audit": "review.audit",
    "check": "checking",
    "display": "language",
    "figures": "review.recheck",
    "lint": "review.lint",
    "prompt_rules": "contracts",
    "read": "language",
    "read_table": "tables",
    "recheck": "review.recheck",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'speakable' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"speakable.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
