"""From one sequence of terms to the figure that it spells, if it spells one."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from speakable.tables.figure import Condition, Figure
from speakable.tables.terms import Term

_TOGETHER = {  # words that name one statistic between them
    frozenset({"total"}): "sum",
    frozenset({"total", "sum"}): "sum",
    frozenset({"total", "count"}): "count",
    frozenset({"count", "distinct"}): "distinct",
    frozenset({"total", "distinct"}): "distinct",
    frozenset({"count", "missing"}): "missing",
}
_OPPOSITE = {"is": "is not", ">": "<=", ">=": "<", "<": ">=", "<=": ">"}
_COLUMNS = ("column", "plural")


class Known(NamedTuple):
    """What the grammar needs to know of the table's columns."""

    numbers: set[int]
    events: set[int]  # yes or no
    unique: set[int]  # one value a row, so that an "order" is a row
    implied: dict[int, str]  # the statistic in a column's own name: total_amount
    only_number: int | None = None  # the column meant where a key names none


class _NoReadingError(Exception):
    pass


def figures_of(terms: Sequence[Term], known: Known) -> set[Figure]:
    """The readings of a sequence: none, one, or two for a share whose numerator is in doubt."""
    try:
        phrases = _levels([term for term in terms if term.kind not in ("filler", "ordinal")])
        return _figures(_negated(_conditions(phrases, known)), known)
    except _NoReadingError:
        return set()


def _levels(terms: list[Term]) -> list[Term]:
    """Join a percentile's word with its number, on either side."""
    joined: list[Term] = []
    rest = terms[::-1]
    while rest:
        term = rest.pop()
        if term.kind in ("p", "percentile", "quantile", "quartile"):
            if term.kind != "p" and joined and joined[-1].kind == "number":
                number = Fraction(joined.pop().meaning)
            elif rest and rest[-1].kind == "number":
                number = Fraction(rest.pop().meaning)
            else:
                raise _NoReadingError
            level = number / 100
            if term.kind == "quartile" or (term.kind == "quantile" and number in (1, 2, 3)):
                level = number / 4
            elif term.kind == "quantile" and number < 1:
                level = number
            if not 0 <= level <= 1 or (term.kind == "quantile" and 3 < number < 10):
                raise _NoReadingError
            term = Term("level", level)
        joined.append(term)
    return joined


def _conditions(terms: list[Term], known: Known) -> list[Term]:
    """Replace each phrase that picks rows with a term whose meaning is its conditions."""
    done: list[Term] = []
    rest = terms[::-1]

    def take(stack: list[Term], *kinds: str) -> Term | None:
        return stack.pop() if stack and stack[-1].kind in kinds else None

    def number_column(stack: list[Term]) -> int | None:
        found = stack and stack[-1].kind in _COLUMNS and stack[-1].meaning in known.numbers
        return stack.pop().meaning if found else None

    def number() -> Term:
        if (found := take(rest, "number")) is None:
            raise _NoReadingError
        return found

    def bounded(column: int | None, *bounds: tuple[str, Term]) -> None:
        if column is None:
            named = {term.meaning for term in terms if term.kind in _COLUMNS} & known.numbers
            column = named.pop() if len(named) == 1 else None if named else known.only_number
        if column is None:
            raise _NoReadingError
        done.append(Term("limit", tuple(Condition(column, test, (term.meaning,)) for test, term in bounds)))

    def adjacent() -> int | None:
        negation = take(done, "not")
        column = number_column(done)
        done.extend([negation] if negation else [])
        if column is not None:
            return column
        if done and done[-1].kind == "limit":  # over_100_under_200
            return int(done[-1].meaning[0].column)
        return number_column(rest)

    while rest:
        term = rest.pop()
        if term.kind == "bound":
            limit = number()
            bounded(adjacent(), (term.meaning, limit))
        elif term.kind == "between":
            low, high = number(), number()
            bounded(adjacent(), (">=", low), ("<=", high))
        elif term.kind == "number":
            counted = number_column(rest) if len(rest) > 1 and rest[-2].kind == "bound, after" else None  # 10층 이상
            if bound := take(rest, "bound, after"):
                bounded(adjacent() if counted is None else counted, (bound.meaning, term))
            elif (column := number_column(done)) is not None or (column := number_column(rest)) is not None:
                done.append(Term("group", (Condition(column, "is", (term.meaning,)),)))
            else:
                raise _NoReadingError
        elif term.kind in ("value", "answer"):
            negation = take(done, "not")
            named = [side for side in (done, rest) if side and side[-1][:2] == ("column", term.meaning)]
            if named:
                named[0].pop()
            elif term.kind == "answer":  # "no" or "N" is a value only beside its column's name
                raise _NoReadingError
            done += [negation] if negation else []
            kind = "occurrence" if term.meaning in known.events else "group"
            done.append(Term(kind, (Condition(term.meaning, "is", term.values),)))
        elif term.kind == "event":
            done.append(Term("occurrence", (Condition(term.meaning, "is", term.values),)))
        else:
            done.append(term)
    return done


def _negated(terms: list[Term]) -> list[Term]:
    terms = list(terms)
    for kind, step in (("not", 1), ("not, after", -1)):
        for index in [index for index, term in enumerate(terms) if term.kind == kind]:
            target = terms[index + step] if 0 <= index + step < len(terms) else None
            if target is None or not _is_condition(target) or len(target.meaning) > 1:
                raise _NoReadingError
            [condition] = target.meaning
            if condition.test not in _OPPOSITE:
                raise _NoReadingError
            terms[index + step] = target._replace(meaning=(condition._replace(test=_OPPOSITE[condition.test]),))
    return [term for term in terms if term.kind not in ("not", "not, after")]


def _figures(terms: list[Term], known: Known) -> set[Figure]:
    where = _joined(terms)
    chosen = [test.column for test in where if test.test == "is"]
    levels = [Fraction(term.meaning) for term in terms if term.kind == "level"]
    named = [term for term in terms if term.kind in (*_COLUMNS, "thing", "things")]
    said = [term.meaning for term in terms if term.kind == "statistic"]
    if len(set(chosen)) < len(chosen) or any(term.kind == "bound, after" for term in terms):
        raise _NoReadingError
    op = _statistic(said + ["percentile"] * len(levels))
    if len(named) > 1 or op in ("percent", "share", "ratio"):  # in `mean_order_amount`, the order is the row
        named = [term for term in named if term.kind in _COLUMNS or term.meaning not in known.unique]
    if len(named) > 1 or (named and "rows" in said and op != "missing"):
        raise _NoReadingError
    column = named[0].meaning if named else None
    measurable = column in known.numbers and named[0].kind in _COLUMNS

    if op in ("percent", "share", "ratio"):
        if named and (op != "share" or not measurable or column in known.events):
            raise _NoReadingError
        return _shares(terms, "ratio" if op == "ratio" else "percent", column)
    if any(term.kind.startswith("among") for term in terms) and not where:
        raise _NoReadingError
    if op == "count" and column is None:
        return {Figure("count", None, where)}
    if column is not None and op in ("distinct", "missing"):
        return {Figure(op, column, where)}
    if column is not None and not measurable and column not in known.events and op in ("count", "sum", None):
        if named[0].kind in ("plural", "things"):
            return {Figure("distinct", column, where)}
        return {Figure("entities", column, where)} if op == "count" else set()
    if op == "count":
        return set() if column in known.events or said != ["count"] else {Figure("count", column, where)}
    if column is None:
        limited = {term.meaning[0].column for term in terms if term.kind == "limit"}
        column = limited.pop() if len(limited) == 1 else None if op == "sum" and where else known.only_number
        if column is None or op in (None, "distinct", "missing"):
            raise _NoReadingError
    elif not measurable or (op is None and column in known.events):
        raise _NoReadingError
    return {Figure(op or known.implied.get(column, "only"), column, where, level=levels[0] if levels else None)}


def _statistic(said: list[str]) -> str | None:
    names = {"count" if name in ("rows", "tally") else name for name in said}
    if "rows" in said and len(said) == 2 and names & {"percent", "share", "ratio"}:
        names.discard("count")
    if (len(names) > 1 and frozenset(names) not in _TOGETHER) or said.count("percentile") > 1:
        raise _NoReadingError
    return _TOGETHER.get(frozenset(names)) or next(iter(names), None)


def _shares(terms: list[Term], op: str, column: int | None) -> set[Figure]:
    """The numerator is the condition beside the word. Where another looks more like one, there are two readings."""
    places = [index for index, term in enumerate(terms) if _is_condition(term)]
    if not places:
        raise _NoReadingError
    word = next(index for index, term in enumerate(terms) if term.kind == "statistic" and term.meaning != "rows")
    marker = next((index for index, term in enumerate(terms) if term.kind.startswith("among")), None)
    if marker is not None:
        choices = [[at for at in places if (at < marker) == (terms[marker].kind == "among")]]
    else:
        beside = max((at for at in places if at < word), default=places[0])
        events = [at for at in places if terms[at].kind != "group"]
        choices = [[beside], events] if events and beside not in events else [[beside]]
    figures = set()
    for choice in filter(None, choices):
        # Two bounds on one column are one condition: over_100_under_200.
        columns = {terms[at].meaning[0].column for at in choice}
        part = [terms[at] for at in places if terms[at].meaning[0].column in columns]
        figures.add(Figure(op, column, _joined([terms[at] for at in places if terms[at] not in part]), _joined(part)))
    return figures


def _is_condition(term: Term) -> bool:
    return term.kind in ("group", "occurrence", "limit")


def _joined(terms: list[Term]) -> tuple[Condition, ...]:
    return tuple(sorted({test for term in terms if _is_condition(term) for test in term.meaning}, key=repr))
