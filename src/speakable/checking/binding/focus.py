"""Which records a claim is about."""

from speakable.checking.binding.selectors import Selector
from speakable.checking.index.sheet import Rows, Sheet
from speakable.checking.words import Tags

# Where a subject came from, nearest first.
CLAUSE, SENTENCE, ABOVE, CARRIED = range(4)


class Choice:
    """Selectors of one channel. Those over one field are alternatives; those over different fields must all hold."""

    __slots__ = ("_rows", "channel", "reach", "selectors")

    def __init__(self, selectors: list[Selector], reach: int) -> None:
        self.selectors, self.reach = selectors, reach
        self.channel: str = selectors[0].channel
        self._rows: dict[Sheet, set[int] | None] = {}

    def rows(self, sheet: Sheet) -> set[int] | None:
        if sheet not in self._rows:
            self._rows[sheet] = self._select(sheet)
        return self._rows[sheet]

    def _select(self, sheet: Sheet) -> set[int] | None:
        by_field: dict[object, set[int]] = {}
        for selector in self.selectors:
            if (rows := reaching(selector, sheet)) is not None:
                key = next((texts for texts in selector.values if texts.sheet is sheet), None)
                by_field[key] = by_field[key] | rows if key in by_field else rows
        if len(by_field) < 2:
            return next(iter(by_field.values()), None)
        return set.intersection(*by_field.values()) or set.union(*by_field.values())

    @property
    def fields(self) -> set[object]:
        """The fields that it selects by. Dates and ordinals have none, and count as one."""
        fields: set[object] = {texts for selector in self.selectors for texts in selector.values}
        return fields or {self.channel}

    @property
    def is_doubtful_group(self) -> bool:
        """Whether it is a group that only everyday words name."""
        return self.channel == "group" and all(selector.doubtful for selector in self.selectors)

    def is_last_records_date(self, sheet: Sheet) -> bool:
        """Outside a series, the date of the record before says nothing of the next record."""
        return self.channel == "time" and self.reach == CARRIED and not sheet.places_in_time


class Focus:
    __slots__ = ("_rows", "alias", "choices", "narrowed")

    def __init__(self, choices: list[Choice], alias: Tags) -> None:
        self.choices, self.alias = choices, alias  # nearest first
        self.narrowed: dict[Sheet, set[int]] = {}  # by an attribute: "the one on the 15th floor"
        self._rows: dict[tuple[Sheet, str, bool], Rows] = {}

    def rows(self, sheet: Sheet, without: str = "", grouped: bool = False) -> Rows:
        """The rows in focus, or None for all. A farther subject that contradicts a nearer one is dropped.

        `grouped` also applies groups that are named by everyday words, as a statistic or a count may.
        """
        if not self.choices and not self.narrowed:
            return None
        key = sheet, without, grouped
        if key not in self._rows:
            self._rows[key] = self._select(sheet, without, grouped)
        return self._rows[key]

    def _select(self, sheet: Sheet, without: str, grouped: bool) -> Rows:
        rows: set[int] | None = None
        taken: set[object] = set()
        for choice in self.choices:
            if choice.channel == without or (not grouped and choice.is_doubtful_group):
                continue
            if (own := choice.rows(sheet)) is None or (rows is not None and choice.is_last_records_date(sheet)):
                continue
            fields = choice.fields
            is_replaced = choice.reach == CARRIED and fields <= taken  # by a nearer subject of the same field
            if not is_replaced:
                taken |= fields
                rows = _within(rows, own)
        narrowed = self.narrowed.get(sheet)
        return _within(rows, narrowed) if narrowed else rows

    def narrow(self, rows: dict[Sheet, set[int]]) -> None:
        if rows:
            self.narrowed, self._rows = rows, {}

    def reach(self, sheet: Sheet, *channels: str) -> int | None:
        """How near the nearest subject that selects in a sheet stands."""
        wanted = channels or ("name", "time")
        for choice in self.choices:
            if choice.channel in wanted and choice.rows(sheet) is not None:
                return choice.reach
        return None

    def chosen(self, channel: str) -> Choice | None:
        for choice in self.choices:
            if choice.channel == channel:
                return choice
        return None


def _within(rows: set[int] | None, further: set[int]) -> set[int]:
    """The rows narrowed further, unless that would leave none."""
    return further if rows is None else rows & further or rows


def reaching(selector: Selector, sheet: Sheet) -> set[int] | None:
    """A selector's rows in a sheet: its own, those inside the records that it names, or those around them."""
    if sheet.parent is None:
        return None
    if sheet in selector.rows:
        return selector.rows[sheet]
    if selector.channel == "alias":
        return None
    if sheet.parent.size > 1 and (outer := _reaching_down(selector, sheet.parent)) is not None:
        return {row for parent in outer for row in sheet.children.get(parent, ())}
    if selector.channel == "name":
        for inner, rows in selector.rows.items():
            if inner.parent is sheet:
                return {inner.parents[row] for row in rows}
    return None


def _reaching_down(selector: Selector, parent: Sheet) -> set[int] | None:
    """A name in one list of a record doesn't reach up to it and down again into its other lists."""
    only_below = all(inner.parent is parent for inner in selector.rows)
    return None if only_below else reaching(selector, parent)
