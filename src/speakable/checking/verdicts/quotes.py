"""Numbers that are the user's own, or words of the data, and so assert nothing new."""

import re

from speakable.checking.binding.candidate import Candidate, fits
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import ABOVE, CARRIED
from speakable.checking.binding.ranking import Option, is_scaled
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.words import listed
from speakable.language.concepts import SPOKEN_SCALES
from speakable.values.mention import Mention
from speakable.values.units import dimension

_SMALLEST_BARE_PRICE = 20
_MANY_ROWS = 50  # past this, the text of the whole sheet is searched
_LONG_ID = 1000  # an id from here up is looked for even with no record in focus
_MOST_IDS = 1000


def is_users(case: Case) -> bool:
    """Whether the user said this number, in any spelling."""
    if not case.scene.asked:
        return False
    said = case.mention
    plain = Mention(0, 0, said.text, said.value, said.unit, step=said.step, scaled=said.scaled)
    for asked in case.scene.asked:
        for own in filter(None, (asked, asked.other)):
            # "월세 70" leaves out the 만 that the answer then writes.
            values = [own.value, own.value * SPOKEN_SCALES.get(said.unit or "", 1)] if own.unit is None else [own.value]
            if own.kind != "moment" and any(
                value == said.value if own.unit == said.unit else fits(plain, Candidate(value, own.unit))
                for value in values
            ):
                return True
    return False


def is_asserted(case: Case) -> bool:
    """Whether the number is said of a record, and not merely repeated: "A is under $2M", not "your $2M budget"."""
    return not _is_marked_as_repeated(case) and any(_is_said_of(case, option) for option in case.options)


def _is_marked_as_repeated(case: Case) -> bool:
    """Whether it is quoted, supposed, denied, called the user's, or only what something is compared with."""
    claim = case.claim
    supposed = case.is_followed_by("IF") or (claim.weight("IF") >= OWN and not claim.sentence.grammar.MARKER_FOLLOWS)
    compared = bool(claim.token.against) and not claim.mention.hedge
    return supposed or compared or claim.near("QUOTE", "NOT") or any("YOURS" in token.tags for token in case.before(1))


def _is_said_of(case: Case, option: Option) -> bool:
    column, claim, worded = option.column, case.claim, option.worded >= NEAR
    if _is_too_bare(case, column):
        return False
    of_its_kind = column.kind not in (None, "count") and case.kind in (None, column.kind)
    if of_its_kind and not case.is_bound and claim.near("AGREE"):  # "yes, that's right" makes it the answer's own
        return True
    name = next((c for c in case.focus.choices if c.channel == "name" and c.rows(column.sheet) is not None), None)
    if name is None or (name.reach < ABOVE and name.selectors[0].start >= claim.token.start):  # no name leads up to it
        return worded and not case.is_bound and column.sheet.size == 1
    about_one = name.reach < CARRIED or claim.sentence.has_pronoun
    return (about_one and (worded or of_its_kind)) or (worded and not case.is_bound)


def _is_too_bare(case: Case, column: Column) -> bool:
    """A number with no unit states no measure outside a table, and a small one states no price."""
    mention = case.mention
    if column.dimension and not (case.kind or is_scaled(mention) or case.claim.sentence.is_row):
        return True
    return column.kind == "money" and mention.value < _SMALLEST_BARE_PRICE and not mention.unit


def is_echo(case: Case) -> bool:
    """Whether the number stands with the same neighbour in the data's own text: "Bluetooth 5.3", "23/24"."""
    mention = case.claim.mention
    if dimension(mention.unit) == "money" or mention.in_words:
        return False
    if _is_an_id(case) or _is_in_a_key(case):
        return True
    phrases = _phrases(case)
    for sheet in [sheet for sheet in case.scene.sheets if not sheet.source.secrets] if phrases else ():
        rows = case.focus.rows(sheet)
        wording = sheet.wording if rows is None or len(rows) > _MANY_ROWS else sheet.words_of(rows)
        if any(_holds(wording, words) for words in phrases):
            return True
    return False


def _phrases(case: Case) -> list[list[str]]:
    """The words of the number with the one before it, with the one after it, and with the numbers linked to it."""
    claim, tokens = case.claim, case.claim.sentence.tokens
    start, end = tokens[claim.first].start, tokens[claim.last].end
    neighbours = case.before(1) + [token for token in case.after(2) if token.text != "-"][:1]
    spans = [(min(t.start, start), max(t.end, end)) for t in neighbours if t.is_word and "STOP" not in t.tags]
    spans += [(start, end)] if claim.last > claim.first else []
    return [claim.sentence.text[start:end].lower().replace("-", " ").split() for start, end in spans]


def _holds(wording: str, words: list[str]) -> bool:
    """Whether the words stand together in a text, and not as part of a longer number."""
    if not all(word in wording for word in words):  # which spares compiling a pattern
        return False
    pattern = r"[\s-]*".join(map(re.escape, words))
    return re.search(rf"(?<![\d.]){pattern}(?!\.?\d)", wording) is not None


def _is_in_a_key(case: Case) -> bool:
    """As where a field is called "3.5mm jack"."""
    claim = case.claim
    said, initial = claim.mention.text.lower(), claim.sentence.text[claim.sentence.tokens[claim.first].start]
    keys = (keys[-1] for sheet in case.scene.sheets for keys in sheet.cells if keys)
    return bool(claim.mention.unit) and any(key.startswith(initial) and said in key.lower() for key in keys)


def _is_an_id(case: Case) -> bool:
    """ "The card ending in 4417", "gate 7번": an id or timestamp of the record in focus, with no field named."""
    mention = case.mention
    is_quantity = mention.hedge or (mention.unit and mention.unit not in listed("ID_COUNTERS"))
    if is_quantity or case.is_worded or case.claim.counts_a_noun:
        return False
    said = mention.text.removesuffix(mention.unit or "")
    for sheet in case.scene.sheets:
        anywhere = mention.value >= _LONG_ID or sheet.size == 1
        rows = case.focus.rows(sheet) or range(min(sheet.size, _MOST_IDS) if anywhere else 0)
        fields = [texts.stored for texts in sheet.texts] + [column.stored for column in sheet.moments]
        if any(str(cells[row]) == said for cells in fields for row in rows):
            return True
    return False
