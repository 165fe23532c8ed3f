"""What a calculation may draw on. Only what the words put in focus is ever an operand."""

from collections.abc import Iterable

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.ranking import may_be_in
from speakable.checking.binding.wording import worded
from speakable.checking.index.sheet import Column
from speakable.checking.lazy import lazy
from speakable.checking.text.claims import NEAR
from speakable.values.units import dimension

_MOST_TOPICS, _MOST_NAMED, _MOST_IN_RECORD = 8, 4, 5
_NAMED_SHARE = 0.6  # of the best field's wording
_LIKELY_MARGIN = 0.6  # behind the best field's score
_SMALLEST_BARE_AMOUNT = 1000  # a user's smaller number with no unit is a count


class Operands:
    """Made anew for each try at a claim, as more of its sentence may have been settled since the last."""

    def __init__(self, case: Case) -> None:
        self.case = case

    @lazy
    def stated(self) -> list[Candidate]:
        return self.case.stated()

    @lazy
    def earlier(self) -> list[Candidate]:
        return self.case.stated_earlier()

    @lazy
    def supposed(self) -> list[Candidate]:
        return self.case.supposed()

    @lazy
    def rivals(self) -> dict[Column, float]:
        """How well the words of what the claim is compared with fit each field that they find."""
        return self._worded(self.case.claim.rival_weights)

    @lazy
    def mentioned(self) -> dict[Column, float]:
        """The same for all the words of the sentence, however far from the number."""
        claim = self.case.claim
        return self._worded(dict.fromkeys(claim.sentence.words_for(claim.token), 1.0))

    def _worded(self, weights: dict[str, float]) -> dict[Column, float]:
        sheets = self.case.scene.sheets if weights else ()
        return {column: score for sheet in sheets for column, score in worded(sheet, weights).items()}

    @lazy
    def topics(self) -> list[Column]:
        """The fields that it may be about: those that the words name, and those whose values were just said."""
        case = self.case
        relative = case.kind in ("rate", "multiple")
        if case.kind == "rate gap":
            ranked = [option for option in case.any_unit if option.column.kind == "rate"]
        else:
            ranked = case.any_unit if relative else case.ranked
        allowed = dict.fromkeys([option.column for option in ranked])
        said = [value.column for value in self.stated if value.column and value.column in allowed]
        floor = max(_NAMED_SHARE * max([option.worded for option in ranked], default=0.0), NEAR)
        named = [option.column for option in ranked if option.worded >= floor][:_MOST_NAMED]
        if any(column not in self.rivals for column in named):
            others = allowed if case.is_telling and not relative and case.claim.direction else ()
            return list(dict.fromkeys([*named, *said, *others]))[:_MOST_TOPICS]
        ranked = [option for option in ranked if option.column not in named]
        earlier = [value.column for value in self.earlier if value.column and value.column in allowed]
        likely = [option.column for option in ranked if option.score >= ranked[0].score - _LIKELY_MARGIN]
        return list(dict.fromkeys(said + earlier + named + likely))[:_MOST_TOPICS]

    @lazy
    def in_record(self) -> list[Candidate]:
        """The amounts of the one record in focus, where they are few: its price, its fee, its deposit."""
        case = self.case
        columns = [o.column for o in case.ranked if o.column.sheet.parent and case.is_of_one(o.column)]
        values = [value for value in self.amounts(self.values_of(columns)) if value.value]
        return values if len(values) <= _MOST_IN_RECORD else []

    def values_of(self, columns: Iterable[Column]) -> list[Candidate]:
        return [value for column in columns for value in self.case.subjects(column)]

    def amounts(self, values: Iterable[Candidate]) -> list[Candidate]:
        """Those of the values that measure what the claim does."""
        return list(filter(self._is_amount, values))

    def _is_amount(self, value: Candidate) -> bool:
        case = self.case
        if case.kind is None:
            if case.counted and value.column and not value.operands:
                return value.column in case.counted
            is_measure = value.kind == "rate" or (case.mention.unit and dimension(value.unit))
            return not is_measure and may_be_in(case.mention, value.unit)
        if value.kind is not None:
            return value.kind == case.kind
        if case.kind == "rate" or self._is_said_otherwise(value):
            return False
        return value.column is None or self._is_likeliest(value.column)

    def _is_said_otherwise(self, value: Candidate) -> bool:
        """Whether a value of no known kind was said as something else than the claim is."""
        if value.token and value.token.mention and dimension(value.token.mention.unit) != self.case.kind:
            return True
        return value.is_users and abs(value.value) < _SMALLEST_BARE_AMOUNT

    def _is_likeliest(self, column: Column) -> bool:
        """A field with no unit is an amount only where the words name it, or where no field is known to be one."""
        option = next((option for option in self.case.options if option.column is column), None)
        return option is not None and (option.worded >= NEAR or not any(o.column.dimension for o in self.case.ranked))
