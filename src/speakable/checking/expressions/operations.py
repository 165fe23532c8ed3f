"""The operations of arithmetic, with what each takes. A new one is a row of this table."""

from collections.abc import Callable
from operator import add, floordiv, mul, sub, truediv
from typing import Any, Literal, NamedTuple

# like: in the claim's unit. factor: a count, a length of time or a price for one. rate: a percentage, as a fraction.
# pair: two values of one kind, whatever the claim's unit.
Slot = Literal["like", "factor", "rate", "pair"]


class Operation(NamedTuple):
    name: str
    formula: str
    apply: Callable[[Any, Any], Any]  # to floats while searching, and to fractions to be sure
    takes: tuple[Slot, Slot]
    gives: Literal["like", "fraction"] = "like"  # a fraction is said as a percentage or a multiple
    cues: str = ""  # the tags that call for it
    is_symmetric: bool = False
    needs_cue: bool = False  # it is too rare to be tried unasked
    second: str = ""  # the tags by its second operand that call for it: a "fee" is added, and a "coupon" taken off
    nests: bool = False  # its result can be an operand though the answer doesn't state it


_ADDED = "fee tax shipping tip upkeep insurance interest UP ADJUSTMENT"
_TAKEN_OFF = "discount payment refund deposit usage reserved fee tax cost DOWN"
_COUNTED = "quantity count people seat volume nightly duration"

OPERATIONS = (
    Operation("sum", "{0} + {1}", add, ("like", "like"), cues="SUM WITH", second=_ADDED, is_symmetric=True, nests=True),
    Operation(
        "difference",
        "{0} − {1}",
        sub,
        ("like", "like"),
        cues="GAP UP DOWN WITHOUT balance EXCEEDS",
        second=_TAKEN_OFF,
        nests=True,
    ),
    Operation(
        "midpoint",
        "({0} + {1}) ÷ 2",
        lambda a, b: (a + b) / 2,
        ("like", "like"),
        cues="MEAN",
        needs_cue=True,
        is_symmetric=True,
    ),
    Operation(
        "product", "{0} × {1}", mul, ("like", "factor"), cues="SUM PRODUCT PER yearly", second=_COUNTED, nests=True
    ),
    Operation(
        "quotient",
        "{0} ÷ {1}",
        truediv,
        ("like", "factor"),
        cues="PER MEAN HALVES monthly daily unit",
        second=_COUNTED,
        nests=True,
    ),
    Operation("part", "{0} × {1}", mul, ("like", "rate"), cues="SHARE tax interest fee discount UP", nests=True),
    Operation("whole", "{0} ÷ {1}", truediv, ("like", "rate"), cues="SUM SHARE PREVIOUS", needs_cue=True),
    Operation(
        "raised",
        "{0} + {1}",
        lambda a, r: a * (1 + r),
        ("like", "rate"),
        cues="WITH UP SUM posttax",
        second=_ADDED,
        nests=True,
    ),
    Operation(
        "lowered",
        "{0} − {1}",
        lambda a, r: a * (1 - r),
        ("like", "rate"),
        cues="WITH discount DOWN posttax",
        second="discount DOWN tax fee",
        nests=True,
    ),
    Operation(
        "unraised", "{0} ÷ (1 + {1})", lambda a, r: a / (1 + r), ("like", "rate"), cues="WITHOUT pretax", needs_cue=True
    ),
    Operation("times", "{0} × {1}", mul, ("factor", "factor"), cues="SUM PRODUCT", is_symmetric=True),
    Operation("per", "{0} ÷ {1}", truediv, ("factor", "factor"), cues="PER MEAN"),
    Operation("whole times", "{0} ÷ {1}, rounded down", floordiv, ("factor", "factor"), cues="budget MAX"),
    Operation("share", "{0} ÷ {1}", truediv, ("pair", "pair"), "fraction", cues="SHARE rate"),
    Operation(
        "change",
        "({0} − {1}) ÷ {1}",
        lambda a, b: (a - b) / abs(b),
        ("pair", "pair"),
        "fraction",
        cues="GAP UP DOWN CHANGE",
    ),
    Operation(
        "share of both", "{0} ÷ ({0} + {1})", lambda a, b: a / (a + b), ("pair", "pair"), "fraction", cues="SHARE rate"
    ),
)
