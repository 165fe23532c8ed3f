"""What the lines around a sentence say of its numbers."""

from collections.abc import Iterable
from heapq import nlargest
from operator import itemgetter

from speakable.checking.facts.fields import Field
from speakable.checking.focus.pointers import Pointer
from speakable.checking.focus.records import Pull
from speakable.checking.focus.statement import Statement
from speakable.checking.text.claims import Claim, Weighed
from speakable.checking.text.layout import Zone
from speakable.checking.text.nearness import listed_numbers
from speakable.checking.text.tokens import Token
from speakable.checking.text.units import Scaled, split_unit, unit_in_brackets

# For each zone: the weight of its words, that of its pointers, and what is left of both one line further off.
_WEIGHTS: dict[Zone, tuple[float, float, float]] = {
    "header": (1.0, 0.95, 1.0),
    "parent": (0.55, 0.78, 0.85),
    "previous": (0.3, 0.68, 0.88),
    "sibling": (0.0, 0.66, 0.97),
    "heading": (0.5, 0.7, 0.85),
    "earlier": (0.0, 0.36, 0.95),
    "question": (0.35, 0.42, 0.8),
}
_COMPARED = 0.35  # what is left of a pointer's weight on the other side of a "than"
_OTHER_SIDE = 0.6  # and of the subject's, for a number on that side: the 4.2 of "4.6 vs 4.2"
_SETS_ASIDE, _SET_ASIDE = 0.5, 0.5
_RARER = 0.005  # of one line's pointers, the one with fewer records goes first: a flight before its airports
_PAIRED_ELSEWHERE = 0.35
_MOST_WORDS = 40  # of a line above
_MOST_PULLS = 18


class Surroundings:
    def __init__(self, lines: Iterable[tuple[Statement, Zone, int]], header: Statement | None) -> None:
        self._header = header
        self._words: Weighed = []
        self._pulls: list[Pull] = []
        for statement, zone, distance in lines:
            words, pointers, fading = _WEIGHTS[zone]
            tokens, left = statement.sentence.tokens, fading**distance
            if words and (distance < 2 or zone != "previous"):
                self._words += [(words * left, token) for token in tokens[-_MOST_WORDS:] if token.roots]
            stated = statement.fields if zone in ("sibling", "earlier") else frozenset()
            for pointer in statement.left_open:
                word = tokens[pointer.first]
                is_compared = word.compared or (word.outer >= 0 and pointer.kind == "time")
                weight = pointers * left * pointer.quality * (_COMPARED if is_compared else 1)
                weight += _RARER / (len(pointer.records) or 1) + pointer.first * 1e-5
                self._pulls.append(Pull(weight, pointer, zone, is_compared, stated))
        self._pulls = nlargest(_MOST_PULLS, self._pulls, key=itemgetter(0))

    def words(self, cell: int) -> Weighed:
        if self._header is None:
            return self._words
        return self._words + [(_WEIGHTS["header"][0], t) for t in self._header.sentence.tokens if t.cell == cell]

    def unit(self, statement: Statement, cell: int) -> Scaled | None:
        """The unit that a table's header, its corner or the label of its row gives to a cell."""
        if self._header is None:
            return None
        heading = "".join(self._header.sentence.text.split("|")[cell : cell + 1]).strip(" *\n")
        label = next(filter(str.strip, statement.sentence.text.split("|")), "")
        corner = next(filter(str.strip, self._header.sentence.text.split("|")), "")
        own = unit_in_brackets(heading) if " " in heading else split_unit(heading)[1]
        return own or unit_in_brackets(label) or (unit_in_brackets(corner) if cell > 1 else None)

    def pulls(self, statement: Statement, claim: Claim) -> list[Pull]:
        """All the pointers that bear on a claim, the heaviest first."""
        tokens, found = statement.sentence.tokens, []
        paired = _paired_off(statement, claim)
        for pointer in statement.pointers:
            if not pointer.first <= claim.index <= pointer.last:
                near = paired.get(pointer) or max(claim.name_weights[pointer.first], claim.name_weights[pointer.last])
                is_other_side = tokens[pointer.last].compared != claim.token.compared
                is_compared = (
                    is_other_side and not claim.token.compared and not _goes_on(tokens, pointer.last, claim.index)
                )
                near *= _COMPARED if is_compared else _OTHER_SIDE if is_other_side and claim.token.compared else 1
                spent = set() if pointer in paired else _spent(statement, pointer, claim)
                found.append(Pull(near, pointer, "sentence", is_compared, spent))
        heaviest: dict[object, float] = {}  # of two names, the nearer one counts for more, though less of it is said
        for place, pull in enumerate(found := sorted(found, key=lambda pull: -pull.weight)):
            weight = min(
                pull.weight * pull.pointer.quality, heaviest.get(pull.pointer.channel, 2.0) * (0.5 + pull.weight / 2.2)
            )
            if pull.pointer.quality > _SETS_ASIDE:
                heaviest.setdefault(pull.pointer.channel, weight)
            found[place] = Pull(weight * (_SET_ASIDE if self._is_a_word(pull, statement) else 1), *pull[1:])
        found += self._pulls
        if header := self._header:
            above = [p for p in header.pointers if header.sentence.tokens[p.first].cell == claim.token.cell]
            found += [Pull(_WEIGHTS["header"][1] * pointer.quality, pointer, "header") for pointer in above]
        nearest: dict[object, Zone] = {}  # a sentence that names its own record sets aside the one named before
        for place, pull in enumerate(found):
            zone = nearest.get(pull.pointer.channel)
            if zone is None and pull.weight >= _SETS_ASIDE:
                nearest[pull.pointer.channel] = pull.zone
            elif zone and zone != pull.zone != "header":
                found[place] = pull._replace(weight=pull.weight * _SET_ASIDE)
        if claim.is_of_the_rest:
            own = (p for p in found if p.zone == "sentence" and tokens[p.pointer.first].clause == claim.token.clause)
            kept = {pull.pointer for pull in own}
            found = [p if p.pointer in kept else p._replace(is_compared=True) for p in found]
        return sorted(found, key=itemgetter(0), reverse=True)[:_MOST_PULLS]

    def _is_a_word(self, pull: Pull, statement: Statement) -> bool:
        """Under an item or after a label that names its record, one word of another's name is only a word."""
        own, tokens = pull.pointer, statement.sentence.tokens
        parents = (other.pointer for other in self._pulls if other.zone == "parent")
        labels = (each for each in statement.pointers if each.last < own.first and tokens[each.last + 1].text == ":")
        return own.is_partial and any(
            other.channel == own.channel and not other.is_partial and other.records.isdisjoint(own.records)
            for other in (*parents, *labels)
        )


def _spent(statement: Statement, pointer: Pointer, claim: Claim) -> set[Field]:
    """The fields for which a name has its number already: "Ridge is $5, and the other $7", "from $5 to $7 in May"."""
    spent: set[Field] = set()
    tokens = statement.sentence.tokens
    clause = tokens[pointer.first].clause
    is_apart = (
        clause not in (claim.token.clause, claim.token.outer) and tokens[pointer.first].outer != claim.token.clause
    )
    if pointer.kind in ("name", "time") and (is_apart or claim.is_origin or claim.is_whole):
        for other in statement.pointers:
            is_its_number = (
                other.kind == "number" and other.first != claim.index and tokens[other.first].clause == clause
            )
            if is_its_number and other.quality >= _SETS_ASIDE and not other.records.isdisjoint(pointer.records):
                said = tokens[other.first].mention
                spent |= other.fields if said and said.value != claim.mention.value else set()
    return spent


def _paired_off(statement: Statement, claim: Claim) -> dict[Pointer, float]:
    """In "Ridge and Summit suit you, at $5 and $7", as many names as numbers go with them in order."""
    run, tokens = listed_numbers(statement.sentence, claim.index), statement.sentence.tokens
    if len(run) < 2:
        return {}
    channels: dict[object, list[Pointer]] = {}
    for pointer in statement.pointers:
        if pointer.kind in ("name", "time") and pointer.quality > 0.7 and not run[0] <= pointer.first <= run[-1]:
            channels.setdefault((pointer.channel, pointer.first < run[0]), []).append(pointer)
    return {
        pointer: 1.0 if place == claim.index else _PAIRED_ELSEWHERE
        for alike in channels.values()
        if len(alike) == len(run) and not any(t.is_quantity for t in tokens[alike[0].last + 1 : alike[-1].first])
        for place, pointer in zip(run, alike, strict=True)
    }


def _goes_on(tokens: list[Token], name: int, number: int) -> bool:
    """In "over Civic, which charges $5", what was compared with becomes the subject."""
    return name < number and any("RELATIVE" in token.tags for token in tokens[name + 1 : name + 3])
