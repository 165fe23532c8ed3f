"""Which records a claim is about."""

from dataclasses import dataclass, field

from speakable.checking.binding.selectors import Selector
from speakable.checking.index.sheet import Rows, Sheet
from speakable.checking.text.claims import Claim
from speakable.checking.text.tokens import STRONG, Token
from speakable.checking.words import Tags, modifies_noun

# Where a subject came from, nearest first.
CLAUSE, SENTENCE, ABOVE, CARRIED = range(4)


@dataclass(slots=True)
class Choice:
    """Selectors of one channel. Those over one field are alternatives; those over different fields must all hold."""

    selectors: list[Selector]
    reach: int

    @property
    def channel(self) -> str:
        return self.selectors[0].channel

    def rows(self, sheet: Sheet) -> set[int] | None:
        by_field: dict[object, set[int]] = {}
        for selector in self.selectors:
            if (rows := reaching(selector, sheet)) is not None:
                key = next((texts for texts in selector.values if texts.sheet is sheet), None)
                by_field[key] = by_field[key] | rows if key in by_field else rows
        if len(by_field) < 2:
            return next(iter(by_field.values()), None)
        return set.intersection(*by_field.values()) or set.union(*by_field.values())


@dataclass(slots=True)
class Focus:
    choices: list[Choice]  # nearest first
    alias: Tags
    narrowed: dict[Sheet, set[int]] = field(default_factory=dict)  # by an attribute: "the one on the 15th floor"
    _rows: dict[tuple[Sheet, str, bool], Rows] = field(default_factory=dict)

    def rows(self, sheet: Sheet, without: str = "", grouped: bool = False) -> Rows:
        """The rows in focus, or None for all. A farther subject that contradicts a nearer one is dropped.

        `grouped` also applies groups that are named by everyday words, as a statistic or a count may.
        """
        key = sheet, without, grouped
        if key not in self._rows:
            rows: set[int] | None = None
            taken: set[object] = set()  # a subject of the sentence's own replaces a carried one of the same field
            for choice in self.choices:
                if choice.channel == without or (
                    choice.channel == "group" and not grouped and all(s.doubtful for s in choice.selectors)
                ):
                    continue
                if (
                    choice.channel == "time"
                    and choice.reach == CARRIED
                    and rows is not None
                    and not sheet.places_in_time
                ):
                    continue  # the last record's own date says nothing of the next record
                own = choice.rows(sheet)
                fields = {texts for selector in choice.selectors for texts in selector.values} or {choice.channel}
                if own is not None and not (choice.reach == CARRIED and fields <= taken):
                    taken |= fields
                    rows = own if rows is None else rows & own or rows
            if narrowed := self.narrowed.get(sheet):
                rows = narrowed if rows is None else rows & narrowed or rows
            self._rows[key] = rows
        return self._rows[key]

    def narrow(self, rows: dict[Sheet, set[int]]) -> None:
        if rows:
            self.narrowed, self._rows = rows, {}

    def reach(self, sheet: Sheet, *channels: str) -> int | None:
        """How near the nearest subject that selects in a sheet stands."""
        return next(
            (
                c.reach
                for c in self.choices
                if c.channel in (channels or ("name", "time")) and c.rows(sheet) is not None
            ),
            None,
        )

    def chosen(self, channel: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.channel == channel), None)


def focus_of(claim: Claim) -> Focus:
    sentence = claim.sentence
    choices: list[Choice] = []
    for channel in ("name", "time", "group", "alias"):
        own = [s for s in sentence.selectors if s.channel == channel and s.token is not claim.token]
        if sentence.is_row:
            choices += _in_table(claim, channel, own)
        elif own and (choice := _in_sentence(claim, own)):
            if channel == "group" and choice.reach != CLAUSE:
                choice.selectors = [
                    s for s in choice.selectors if s.token.mention is None
                ]  # a part of the day stays in its clause
            choices += [choice] if choice.selectors else []
        for above in sentence.above:
            if found := [s for s in above.selectors if s.channel == channel and not s.is_rival and s.rows]:
                if not sentence.is_row or above.text.lstrip()[:1] in "#*" or channel == "name":
                    choices.append(Choice(found, ABOVE))
        if carried := [s for s in sentence.carried if s.channel == channel]:
            choices.append(Choice(carried, CARRIED))
    choices.sort(key=lambda choice: choice.reach)
    if (
        claim.listed
        and not _lists_fields(claim)
        and not any(c.channel == "name" and c.reach < CARRIED for c in choices)
    ):
        named = list({tuple(map(frozenset, s.rows.values())): s for s in sentence.named_before}.values())
        if len(named) > 1:  # the records that the answer has named, in the order of their first mention
            choices = [choice for choice in choices if choice.channel != "name"]
            choices.append(Choice([named[claim.listed[0]]] if len(named) == claim.listed[1] else named, CARRIED))
    maybe = [
        s
        for s in sentence.selectors
        if s.channel == "maybe" and (s.token.clause == claim.token.clause or sentence.is_row)
    ]
    if maybe and (name := next((choice for choice in choices if choice.channel == "name"), None)):
        name.selectors = name.selectors + maybe
    if (
        claim.token.against
        and claim.first
        and "THAN" in sentence.tokens[claim.first - 1].tags | sentence.tokens[claim.first - 2].tags
    ):
        choices = [
            choice for choice in choices if choice.selectors[0].start > claim.token.start
        ]  # "5 vs. 7": 7 is another's
    named = [choice for choice in choices if choice.channel in ("name", "alias")]
    nearest = min(named, key=lambda choice: (choice.reach, -choice.selectors[0].start), default=None)
    return Focus(
        choices,
        frozenset().union(*(s.alias for s in nearest.selectors))
        if nearest and nearest.channel == "alias"
        else frozenset(),
    )


def _lists_fields(claim: Claim) -> bool:
    """Whether "respectively" pairs the numbers with conjoined words of the sentence, and not with earlier subjects."""
    return any("AND" in token.tags for token in claim.sentence.tokens[: claim.first])


def _in_table(claim: Claim, channel: str, own: list[Selector]) -> list[Choice]:
    header, cell = claim.sentence.header, claim.token.cell
    above = [s for s in header.selectors if s.channel == channel and s.token.cell == cell] if header else []
    in_cell = [s for s in own if s.token.cell == cell]
    in_row = [s for s in own if s.token.cell != cell and header]
    found = [Choice(selectors, CLAUSE) for selectors in (in_cell, above) if selectors]
    return found + [Choice([selector], CLAUSE) for selector in in_row]


def _in_sentence(claim: Claim, own: list[Selector]) -> Choice | None:
    sentence, token = claim.sentence, claim.token
    tokens = sentence.tokens
    start, end = tokens[claim.first], tokens[claim.last]
    if claim.link in ("dash", "to"):  # a score belongs to both sides, unless it stands in brackets after one
        if not token.aside:
            return (
                Choice(
                    [*own, *(s for s in sentence.carried if s.channel == own[0].channel and s.channel == "alias")],
                    SENTENCE,
                )
                if own[0].channel != "name"
                else _nearest_or_all(claim, own)
            )
    if claim.listed:
        named = [s for s in own if s.token.end <= start.start and not s.is_rival]
        runs = _distinct(named)
        if len(runs) >= claim.listed[1]:
            return Choice(runs[claim.listed[0] - claim.listed[1]], CLAUSE)
    own = [s for s in own if not s.is_rival or token.against == STRONG or _owns(s, claim)]
    before = [s for s in own if s.token.end <= token.start]
    after = [s for s in own if s.start >= token.end]
    if before and not token.aside:  # a name in brackets speaks for the number only where none stands outside
        before = [s for s in before if not s.token.aside or not _follows_number(s, claim)] or before
    previous = _run(before[::-1], claim)
    following = _run(after, claim)
    near_before = bool(previous) and _is_direct(claim, previous[0])
    tied_after = bool(following) and following[0].token.clause == end.clause and _is_tied(claim, following[0])
    if tied_after:
        if not sentence.grammar.NOUN_FOLLOWS_NUMBER or (near_before and not _follows_number(previous[0], claim)):
            return Choice(previous if near_before and sentence.grammar.MARKER_FOLLOWS else previous + following, CLAUSE)
        return Choice(
            following + (previous if following[0].token.against and following[0].channel != "time" else []), CLAUSE
        )
    if previous:
        open_after = (
            following
            and not near_before
            and (
                following[0].token.clause == end.clause
                or following[0].token.aside
                or (_follows_number(previous[0], claim) and "," not in sentence.text[end.end : following[0].start])
            )
        )
        reach = CLAUSE if previous[0].token.clause == start.clause else SENTENCE
        if _follows_number(previous[0], claim) and not token.aside:  # "from 3% in April to 5%": April is spent
            previous += [s for s in before if s not in previous][-1:] or [
                s for s in sentence.carried if s.channel == own[0].channel
            ]
        if reach == SENTENCE and not token.aside:  # in "A beats B, and it weighs 4 lb", "it" may be either
            previous += [
                s
                for s in before
                if s.token.clause == previous[0].token.clause and s not in previous and s.channel == "name"
            ][:1]
        if reach == SENTENCE and sentence.has_pronoun:  # "Its price beats B's, and it has 3": B is only an object
            previous += [s for s in sentence.carried if s.channel == own[0].channel]
        return Choice(previous + following if open_after else previous, reach)
    if following:
        if following[0].token.clause == end.clause or following[0].token.aside:
            shared = any(t.is_quantity for t in _between(claim, end.end, following[0].start))
            carried = [
                s
                for s in sentence.carried
                if s.channel == own[0].channel and (sentence.grammar.MARKER_FOLLOWS or shared)
            ]
            return Choice(following + carried, CLAUSE)
        if (
            not any(t.is_quantity and t.clause == following[0].token.clause for t in tokens)
            or "," not in sentence.text[end.end : following[0].start]
        ):
            return (
                Choice([*following, *(s for s in sentence.carried if s.channel == own[0].channel)], CARRIED)
                if own[0].channel != "group"
                else None
            )
    return None


def _nearest_or_all(claim: Claim, own: list[Selector]) -> Choice:
    return Choice(own + [s for s in claim.sentence.carried if s.channel == "name"], SENTENCE)


def _between(claim: Claim, start: int, end: int) -> list[Token]:
    tokens = claim.sentence.tokens[max(claim.first - 60, 0) : claim.last + 60]
    return [token for token in tokens if start <= token.start and token.end <= end]


def _owns(selector: Selector, claim: Claim) -> bool:
    """Whether the number stands right after a name, as in "than Harbor View ($5)"."""
    return 0 <= claim.token.start - selector.token.end <= 3 and claim.token.aside and not selector.token.aside


def _is_direct(claim: Claim, selector: Selector) -> bool:
    """Whether a name before the number is in its clause, with no other number between them."""
    first = claim.sentence.tokens[claim.first]
    between = _between(claim, selector.token.end, first.start)
    same_clause = selector.token.clause == first.clause or (first.aside and len(between) < 3)
    return (same_clause and not any(token.is_quantity and not token.aside for token in between)) or (
        same_clause and claim.sentence.grammar.MARKER_FOLLOWS
    )


def _is_tied(claim: Claim, selector: Selector) -> bool:
    """Whether a name after the number is its own: "$5 on Tuesday", "1.35kg짜리 가뿐"."""
    between = _between(claim, claim.sentence.tokens[claim.last].end, selector.start)
    between = [token for token in between if token.is_word or token.is_quantity]
    if any(token.is_quantity for token in between):
        return False
    if claim.sentence.grammar.MARKER_FOLLOWS:
        return 0 < len(between) <= 2 and ("AT" in between[-1].tags or modifies_noun(between[-1].text))
    return len(between) <= 5 and (any("AT" in token.tags for token in between[-2:]) or not between)


def _follows_number(selector: Selector, claim: Claim) -> bool:
    """Whether a name is tied to an earlier number, and so is not this one's."""
    earlier = _between(claim, max(selector.start - 30, 0), selector.start)[-4:]
    return any(t.is_quantity for t in earlier) and (
        "AT" in earlier[-1].tags
        or (earlier[-1].is_quantity and selector.channel == "time" and claim.sentence.grammar.NOUN_FOLLOWS_NUMBER)
        or earlier[-1].text in ("(", "the")
    )


def _run(selectors: list[Selector], claim: Claim) -> list[Selector]:
    """The first of the selectors, with those that are listed beside it: "A, B and C", "Voltaquin (VLTQ)"."""
    run = selectors[:1]
    for selector in selectors[1:8]:
        left, right = sorted((run[-1], selector), key=lambda s: s.start)
        between = _between(claim, left.token.end, right.start)
        if any(t.is_quantity for t in between):
            break
        same_field = not left.values.keys().isdisjoint(right.values) or left.channel == "time"
        words = sum(t.is_word and "AND" not in t.tags and t.text != "the" for t in between)
        if same_field and words > 1:
            break
        run.append(selector)
    return run


def _distinct(selectors: list[Selector]) -> list[list[Selector]]:
    """The selectors by the record that they name, in order; a name and its ticker name one."""
    runs: list[list[Selector]] = []
    for selector in selectors:
        if runs and runs[-1][-1].rows == selector.rows and selector.channel != "alias":
            runs[-1].append(selector)
        else:
            runs.append([selector])
    return runs


def reaching(selector: Selector, sheet: Sheet) -> set[int] | None:
    """A selector's rows in a sheet: its own, those inside the records that it names, or those around them."""
    if sheet in selector.rows:
        return selector.rows[sheet] if sheet.parent else None
    if sheet.parent is None or selector.channel == "alias":
        return None
    if sheet.parent.size > 1 and (outer := _reaching_down(selector, sheet.parent)) is not None:
        return {row for parent in outer for row in sheet.children.get(parent, ())}
    for inner, rows in selector.rows.items() if selector.channel == "name" else ():
        if inner.parent is sheet:
            return {inner.parents[row] for row in rows}
    return None


def _reaching_down(selector: Selector, sheet: Sheet) -> set[int] | None:
    return (
        reaching(selector, sheet)
        if any(inner.parent is not sheet for inner in selector.rows) or sheet in selector.rows
        else None
    )
