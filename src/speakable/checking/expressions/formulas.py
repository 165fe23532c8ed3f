"""Calculations that take their own operands, unlike the rows of `operations`: how each is written and worked out."""

from typing import Any

from speakable.language.concepts import BODY_MASS
from speakable.values.evaluation import compound, payment

FORMULAS: dict[str, tuple[str, Any]] = {
    "run": ("", lambda *values: sum(values)),
    "chosen": ("", lambda *values: sum(values)),
    "fields": ("", lambda *values: sum(values)),
    "all of it": ("{0} − {0}", lambda whole: whole - whole),
    "in other units": ("{0}", lambda value: value),
    "per square": ("{0} ÷ ({1})²", lambda weight, height: weight / height**2),
    "complement": ("{0} − {1}", lambda whole, part: whole - part),
    "payment": ("the monthly payment on {0} at {1} over {2}", lambda p, r, n: payment(p, r / 12, n)),
    "interest": ("the interest on {0} at {1} over {2}", lambda p, r, n: p * r * n / 12),
    "savings interest": ("the interest on {0} a month at {1} over {2}", lambda p, r, n: p * r / 12 * n * (n + 1) / 2),
    "compounded": ("{0} at {1} over {2}, compounded yearly", lambda p, r, n: compound(p, r, n / 12)),
    "compounded monthly": ("{0} at {1} over {2}, compounded monthly", lambda p, r, n: compound(p, r / 12, n)),
}
FORMULA_CUES = {
    "run": "SUM",
    "chosen": "SUM",
    "fields": "SUM WITH",
    "per square": " ".join(BODY_MASS),
    "payment": "payment monthly",
    "interest": "interest",
    "savings interest": "interest",
}
# In floats, for searching.
ROUGHLY = {
    "payment": lambda p, r, n: p * r / 12 / (1 - (1 + r / 12) ** -n),
    "compounded": lambda p, r, n: p * (1 + r) ** (n / 12),
    "compounded monthly": lambda p, r, n: p * (1 + r / 12) ** n,
}
