"""Numbers that are the user's own, or words of the data, and so assert nothing new."""

import re

from speakable.checking.binding.candidate import Candidate, fits
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.ranking import is_scaled
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.words import listed
from speakable.language.concepts import SPOKEN_SCALES
from speakable.values.mention import BOUNDS, Mention
from speakable.values.units import dimension


def is_users(case: Case) -> bool:
    """Whether the user said this number, in any spelling."""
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
    claim = case.claim
    following = claim.sentence.tokens[claim.last + 1 : claim.last + 2]
    supposed = any("IF" in token.tags for token in following) or (
        claim.weight("IF") >= OWN and not claim.sentence.grammar.MARKER_FOLLOWS
    )
    if (
        claim.near("QUOTE")
        or supposed
        or (claim.token.against and not claim.mention.hedge)
        or claim.weight("NOT") >= NEAR
    ):
        return False
    if "YOURS" in claim.sentence.tokens[claim.first - 1].tags and claim.first:
        return False
    bound = case.mention.hedge in BOUNDS
    for option in case.options:
        column = option.column
        kind = column.kind
        if (
            column.dimension
            and not dimension(case.mention.unit)
            and not is_scaled(case.mention)
            and not claim.sentence.is_row
        ) or (column.kind == "money" and case.mention.value < 20 and not case.mention.unit):
            continue
        choice = next((c for c in case.focus.choices if c.channel == "name" and c.rows(column.sheet) is not None), None)
        leads = choice is not None and (choice.reach >= 2 or choice.selectors[0].start < claim.token.start)
        about_one = leads and ((choice is not None and choice.reach < CARRIED) or claim.sentence.has_pronoun)
        if about_one and (
            option.worded >= NEAR
            or (kind is not None and kind == (dimension(case.mention.unit) or kind) and kind != "count")
        ):
            return True
        if option.worded >= NEAR and not bound and (leads or column.sheet.size == 1):
            return True
    return False


def is_echo(case: Case) -> bool:
    """Whether the number stands with the same neighbour in the data's own text: "Bluetooth 5.3", "23/24"."""
    claim = case.claim
    text, tokens = claim.sentence.text, claim.sentence.tokens
    if dimension(claim.mention.unit) == "money" or claim.mention.in_words:
        return False
    start, end = tokens[claim.first].start, tokens[claim.last].end
    before = next(
        (t for t in tokens[max(claim.first - 1, 0) : claim.first] if t.is_word and "STOP" not in t.tags), None
    )
    after = next((t for t in tokens[claim.last + 1 : claim.last + 3] if t.text != "-"), None)
    phrases = [text[before.start : end]] if before else []
    phrases += [text[start : after.end]] if after and after.is_word and "STOP" not in after.tags else []
    phrases += [text[start:end]] if claim.last > claim.first else []
    if _is_an_id(case):
        return True
    if claim.mention.unit and any(
        claim.mention.text.lower() in key.lower()
        for sheet in case.scene.sheets
        for keys in sheet.cells
        for key in keys[-1:]
        if key[:1] == text[start]
    ):
        return True  # a field is called "3.5mm jack"
    for sheet in [sheet for sheet in case.scene.sheets if not sheet.source.secrets] if phrases else ():
        rows = case.focus.rows(sheet)
        wording = sheet.wording if rows is None or len(rows) > 50 else sheet.words_of(rows)
        for phrase in phrases:
            pattern = r"[\s-]*".join(map(re.escape, re.findall(r"[^\s-]+", phrase.lower())))
            if phrase.lower().split()[0].split("-")[0] in wording and re.search(
                rf"(?<![\d.]){pattern}(?!\.?\d)", wording
            ):
                return True
    return False


def _is_an_id(case: Case) -> bool:
    """ "The card ending in 4417", "gate 7번": an id of the record in focus, where the words name no field."""
    mention = case.mention
    if (
        case.is_worded
        or case.claim.counts_a_noun
        or mention.hedge
        or (mention.unit and mention.unit not in listed("ID_COUNTERS"))
    ):
        return False
    for sheet in case.scene.sheets:
        rows = case.focus.rows(sheet) or range(min(sheet.size, 1000) if mention.value > 999 or sheet.size == 1 else 0)
        if any(
            str(texts.stored[row]) == mention.text.removesuffix(mention.unit or "")
            for texts in sheet.texts
            for row in rows
        ):
            return True
    return False


def is_manner_of_speech(case: Case) -> bool:
    """ "Two things to note", "my top 3", "한 명당": numbers about the answer itself, or that make a rate."""
    claim, mention = case.claim, case.mention
    if mention.kind == "ordinal":
        if any(f"#{mention.value}" in sheet.finder for sheet in case.scene.sheets):
            return True  # "the 95th percentile" names a field
        return (mention.in_words and not claim.near("RANK", "MAX", "MIN", "EXTREME")) or (
            claim.sentence.is_row and mention.value == claim.sentence.row_number and not claim.near("RANK")
        )
    tokens = claim.sentence.tokens
    if mention.value == 1 and any(t.tags & {"PER", "EVERY"} for t in tokens[claim.last + 1 : claim.last + 2]):
        return True
    if claim.first and tokens[claim.first - 1].text == "per" and not str(mention.value).rstrip("0").strip("1"):
        return True  # "per 1,000 people"
    heads_a_table = claim.sentence.is_row and claim.sentence.header is None
    if (
        mention.value == 1
        and mention.unit
        and dimension(mention.unit) in (None, "duration", "months")
        and (heads_a_table or any(t.is_quantity for t in tokens[claim.last + 1 : claim.last + 3]))
    ):
        return True  # "1박 178,000원"
    if dimension(mention.unit) or mention.value > 10 or mention.value != int(mention.value):
        return False
    beside = tokens[max(claim.first - 2, 0) : claim.last + 3]
    most = max((sheet.size for sheet in case.scene.sheets), default=0)
    nouns = frozenset().union(*(token.tags for token in beside[2:] if token.counted))
    of_records = not nouns or "RECORD" in nouns or any(nouns & sheet.tags for sheet in case.scene.sheets)
    picked = any("PICK" in token.tags or (of_records and "THOSE" in token.tags) for token in beside)
    picking = picked and mention.value <= most and not any(o.worded >= OWN for o in case.options)
    unworded = not any(option.worded >= NEAR for option in case.options)
    return picking or (claim.weight("TALK") >= 1 and unworded) or (mention.in_words and mention.value == 1 and unworded)
