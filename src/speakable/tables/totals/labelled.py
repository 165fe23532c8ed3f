"""Judging the rows whose labels hint at a total. Columns are taken from the right, as subtotals nest that way."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile

from speakable.errors import SpeakableError
from speakable.tables.totals.entries import Entry, added, by_label, rows_of
from speakable.tables.totals.labels import Hint, hint_of

_SURE = ("TOTALS", "LIKELY_TOTALS")
_ROUNDING = 0.002  # how far the sum of rounded parts may be from their total


class Judge:
    def __init__(self, entries: list[Entry], texts: Sequence[int], name: str, drop_all: bool) -> None:
        """`texts` are the places, among an entry's labels, of the columns that hold no numbers."""
        self.kept = entries
        self.levels: dict[Entry, int] = {}  # rows on different levels may hold the same things twice
        self.overlap = ""  # how
        self.doubt = ""  # why the rows that are kept may still overlap
        self.notes: list[str] = []
        self._texts, self._name, self._drop_all = texts, name, drop_all
        self._labels = [len(by_label(entries, column)) for column in range(len(entries[0].labels))]
        self._grouping = [column for column in texts if self._labels[column] < len(entries)]

    def run(self) -> None:
        self._parts()
        for column in reversed(range(len(self._labels))):
            families: dict[tuple[Hint, str], list[Entry]] = {}
            for label, rows in by_label(self.kept, column).items():
                if (hint := self._hint(rows[0], column)) and hint.kind != "OF_WHICH":
                    families.setdefault((hint, label if hint.alone else ""), []).extend(rows)
            for (hint, _), family in families.items():
                self._family(hint, family, column)
        blank = [entry for entry in self.kept if not any(entry.labels[column] for column in self._texts)]
        rest = self._without(blank)
        if rows_of(blank) == 1 and rows_of(rest) > 2:
            pairs = _pairs(blank, rest)
            if pairs and all(math.isclose(*pair) for pair in pairs):
                self._drop(blank, "total row(s) (no label)")

    def _hint(self, entry: Entry, column: int) -> Hint | None:
        """A label that every row has tells no row from another: 성별 is 합계 throughout."""
        return hint_of(entry.labels[column]) if self._labels[column] > 1 else None

    def _hints(self, entry: Entry) -> list[Hint]:
        return [hint for column in range(len(self._labels)) if (hint := self._hint(entry, column))]

    def _parts(self) -> None:
        """Rows under "Of which" are counted in a row above them."""
        parts: list[Entry] = []
        for index, entry in enumerate(self.kept):
            if not index or all(hint.kind != "OF_WHICH" for hint in self._hints(entry)):
                continue
            whole = self.kept[index - 1]
            if any(entry.sums):
                parts.append(entry)
            elif any(hint.kind in _SURE for hint in self._hints(whole)):
                parts += self.kept[index:]  # all that follows breaks the total down in other ways
                break
            else:  # nothing says where the parts end
                parts.append(entry)
                self.levels[whole] = 1
                self.overlap = f"the rows under {entry.shown} are part of {whole.shown}"
        if parts:
            self._drop(parts, f"row(s) that are part of others (from {parts[0].shown})")

    def _family(self, hint: Hint, family: list[Entry], column: int) -> None:
        """Rows with one label in a column, or with one kind of word in their labels."""
        what = f"total row(s) ({family[0].labels[column][:40]!r})"
        # Rows such as "Total Wine" are suspects too, and may be among those that a true total adds up.
        rest = [entry for entry in self._without(family) if not _is_summary(self._hint(entry, column))]
        if not rest:
            return
        groups = {self._group(entry, column) for entry in family}
        parts = [entry for entry in rest if self._group(entry, column) in groups]
        with_parts = {self._group(entry, column) for entry in parts}
        # A subtotal with no rows under it is the only row of its group: 세종시, 소계.
        lone = [e for e in family if any(group := self._group(e, column)) and group not in with_parts]
        heads = [entry for entry in family if self._group(entry, column) in with_parts]
        plain = [entry for entry in rest if not self._hint(entry, column)]
        leaves = [entry for entry in plain if not any(map(_is_summary, self._hints(entry)))]
        if hint.kind in _SURE:
            self._repeated(family, column)
        if heads and lone and _adds_up(hint, heads, parts):
            self._drop(_less(family, lone), what)
        elif any(_adds_up(hint, family, others) for others in (parts, leaves, plain, rest)):
            self._drop(family, what)
        elif hint.kind in _SURE and sum(map(bool, self._runs(family, column))) * 2 > len(family):
            self._drop(_less(family, lone) if heads else family, what)
        elif hint.alone and not (heads and lone) and _contains(hint, family, plain, column):
            self._container(family, column, what)
        elif heads and lone and hint.kind in _SURE:
            self._by_label_alone(hint, heads, parts, column, what)
        else:
            self._by_label_alone(hint, family, parts or rest, column, what)

    def _by_label_alone(self, hint: Hint, family: list[Entry], rest: list[Entry], column: int, what: str) -> None:
        """The numbers don't add up: they are rates, or the table is an excerpt, or the label is a name."""
        label, rows = family[0].labels[column][:40], rows_of(family)
        hollow = self._gaps(family) > self._gaps(rest) + 0.5 or (bool(family[0].sums) and not any(added(family)))
        group = self._group(family[0], column)
        beside = [entry for entry in self.kept if self._group(entry, column) == group or not any(group)]
        at_an_end = len(beside) > 1 and family[0] in (beside[0], beside[-1])
        last = rows == 1 and family[0] is self.kept[-1] and len(rest) > 2
        largest = any(said > max(e.sums[at] for e in rest) for at, said in enumerate(family[0].sums))
        is_total: bool | None = False
        if not hint.alone:
            unsure = hint.kind == "TOTALS" or (hint.kind == "LIKELY_TOTALS" and (hollow or (last and largest)))
            is_total = (self._drop_all or None) if unsure else False
        elif self._drop_all or (hollow and hint.kind in (*_SURE, "AVERAGES")):
            is_total = True
        elif hint.kind == "TOTALS":
            is_total = (at_an_end and rows <= rows_of(rest)) or None
        elif hint.kind == "LIKELY_TOTALS" and not (at_an_end or largest or any(group)):
            is_total = False  # a company called Total
        elif (hint.kind == "SUMMARIES" and hollow) or (hint.kind == "LIKELY_TOTALS" and rows <= 2):
            is_total = None  # but many full rows with the label are a category: "Total" beside "Partial"
        if is_total is None:
            raise SpeakableError(
                f"{self._name}: the row labelled {label!r} may be data or a summary, as it is no sum of the others; "
                "give --totals drop to leave it out, or --totals keep to count it"
            )
        if is_total:
            self._drop(family, what)
        elif hint.alone and hint.kind not in ("AVERAGES", "SUMMARIES"):
            kept = f"kept {rows:,} row(s) labelled {label!r}, which are no sum of the others"
            self.notes.append(f"{kept}; --totals drop leaves them out")

    def _container(self, family: list[Entry], column: int, what: str) -> None:
        """World, among countries and regions: it holds them all, and they hold one another."""
        label = family[0].labels[column][:40]
        if self._drop_all:
            self._drop(family, what)
            self.doubt = f"the rows that are left do not add up to {label!r}, so some may contain others"
        else:
            self.levels |= dict.fromkeys(family, 1)
            self.overlap = f"{label!r} holds the other rows, and they do not add up to it, so some may hold others too"

    def _runs(self, family: list[Entry], column: int) -> Iterator[list[Entry]]:
        """For each of the rows, the plain rows just above or below it that add up to it."""
        members = set(family)
        for index in (index for index, entry in enumerate(self.kept) if entry in members):
            sides = (range(index - 1, -1, -1), range(index + 1, len(self.kept)))
            runs = (takewhile(lambda e: not self._hint(e, column), map(self.kept.__getitem__, side)) for side in sides)
            fitting = (run for run in map(list, runs) if _adds_up(Hint("TOTALS", False), [self.kept[index]], run))
            yield next(fitting, [])

    def _repeated(self, family: list[Entry], column: int) -> None:
        """One total under each of several blocks: they are the same things, broken down in several ways."""
        alike = len(family) > 1 and len({(entry.labels, entry.sums) for entry in family}) == 1
        if alike and all(runs := list(self._runs(family, column))):
            self.levels |= {entry: level for level, run in enumerate(runs) for entry in run}
            self.overlap = f"{len(family)} blocks of rows each add up to the same {family[0].shown}"

    def _group(self, entry: Entry, column: int) -> tuple[str, ...]:
        return tuple(entry.labels[left] for left in self._grouping if left < column)

    def _gaps(self, entries: list[Entry]) -> float:
        return sum(e.rows for e in entries for column in self._texts if not e.labels[column]) / rows_of(entries)

    def _without(self, entries: list[Entry]) -> list[Entry]:
        return _less(self.kept, entries)

    def _drop(self, entries: list[Entry], what: str) -> None:
        self.kept = self._without(entries)
        self.notes.append(f"left out {rows_of(entries):,} {what}; --totals keep counts them")


def _is_summary(hint: Hint | None) -> bool:
    return hint is not None and hint.alone and hint.kind != "SUMMARIES"


def _less(entries: list[Entry], others: list[Entry]) -> list[Entry]:
    keys = {entry.key for entry in others}
    return [entry for entry in entries if entry.key not in keys]


def _pairs(family: list[Entry], rest: list[Entry]) -> list[tuple[float, float]]:
    return [(said, whole) for said, whole in zip(added(family), added(rest), strict=True) if said and whole]


def _adds_up(hint: Hint, family: list[Entry], rest: list[Entry]) -> bool:
    own, rows = rows_of(family), rows_of(rest)
    if hint.kind == "SUMMARIES" or rows < own + (hint.kind not in _SURE):
        return False
    pairs = _pairs(family, rest)
    if hint.kind == "AVERAGES":
        fitting = sum(abs(said - whole / rows) <= abs(said) * 0.005 for said, whole in pairs)
        return hint.alone and own == 1 and fitting * 2 >= len(pairs) > 0
    # One label for subtotals and for their total counts each row twice.
    multiples = (1, 2) if own > 2 and hint.kind in _SURE else (1,)
    slack = _ROUNDING if rows > own + (not hint.alone) else 1e-9
    fitting = sum(math.isclose(said, whole * times, rel_tol=slack) for said, whole in pairs for times in multiples)
    return fitting > 0 and fitting * 4 >= len(pairs)


def _contains(hint: Hint, family: list[Entry], plain: list[Entry], column: int) -> bool:
    """Whether the rows are larger than those of any other label, though the others are not their parts."""
    if hint.kind in ("AVERAGES", "SUMMARIES") or not plain:
        return False
    others = [[total / rows_of(rows) for total in added(rows)] for rows in by_label(plain, column).values()]
    margin = 1.5 if hint.kind == "POSSIBLE_TOTALS" else 1.001
    votes = [
        said / rows_of(family) >= max(margin * max(means), 2 * sorted(means)[(len(means) - 1) // 2]) > 0
        and (hint.kind not in _SURE or whole > 1.5 * said)
        for said, whole, means in zip(added(family), added(plain), zip(*others, strict=True), strict=True)
        if said
    ]
    return len(others) > 1 and sum(votes) * 2 > len(votes)
