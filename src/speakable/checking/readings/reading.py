"""One thing that a claim can mean."""

from dataclasses import dataclass
from typing import Literal

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import Conversion
from speakable.values.mention import Mention

# Running prose that answers no user, such as a match report, errs in other ways than a reply and has weights to add.
WRITE_UP = "in a write-up"
# A rival is a fact that the words point at, and that has another value.
Family = Literal["cell", "prose", "worked", "statistic", "aside", "rival"]


@dataclass(slots=True, eq=False)
class Reading:
    family: Family
    kind: str
    features: Features
    mention: Mention
    expression: Expression | None = None
    conversion: Conversion | None = None
    is_backwards: bool = False  # its size is right, and the words give it the other direction
    is_variant: bool = False  # a calculation like one that fits, with another result
    score: float = 0.0

    @property
    def fits(self) -> bool:
        """Whether the claim is right if this is what it means."""
        return self.family != "rival" and not (self.is_backwards or self.is_variant)
