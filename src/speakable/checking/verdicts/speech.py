"""Numbers that are no claims: "two things to note", "my top 3", "한 명당"."""

from speakable.checking.binding.case import COUNTABLE, SPELT, Case
from speakable.checking.text.claims import OWN
from speakable.checking.words import NO_TAGS, listed

_LONGEST_LIST = 10  # that an answer would count off


def is_manner_of_speech(case: Case) -> bool:
    if case.mention.kind == "ordinal":
        return _is_idle_ordinal(case)
    return _is_base_of_a_rate(case) or _counts_the_answers_own(case)


def _is_idle_ordinal(case: Case) -> bool:
    """Part of a field's name ("the 95th percentile"), a "first of all", or a row's own number."""
    claim, mention = case.claim, case.mention
    if any(f"#{mention.value}" in sheet.finder for sheet in case.scene.sheets):
        return True
    numbers_its_row = claim.sentence.is_row and mention.value == claim.sentence.row_number
    return not claim.near("RANK") and (
        numbers_its_row or (mention.in_words and not claim.near("MAX", "MIN", "EXTREME"))
    )


def _is_base_of_a_rate(case: Case) -> bool:
    """As in "per 1,000 people", "한 명당" and "1박 178,000원"."""
    mention, sentence = case.mention, case.claim.sentence
    follows_per = any(token.text in listed("BEFORE_A_BASE", "cues") for token in case.before(1))
    if follows_per and not str(mention.value).rstrip("0").strip("1"):
        return True
    if mention.value != 1:
        return False
    prices_one = (sentence.is_row and sentence.header is None) or any(token.is_quantity for token in case.after(2))
    return case.is_followed_by("PER", "EVERY") or (prices_one and bool(mention.unit) and case.kind in COUNTABLE)


def _counts_the_answers_own(case: Case) -> bool:
    """Its own points or picks, or a "one" that is only an article."""
    mention = case.mention
    if case.kind or mention.value > _LONGEST_LIST or mention.value != int(mention.value):
        return False
    is_talk = case.claim.weight("TALK") >= SPELT or (mention.in_words and mention.value == 1)
    return (is_talk and not case.is_worded) or _counts_picks(case)


def _counts_picks(case: Case) -> bool:
    sheets, beside = case.scene.sheets, case.around(2, 2)
    nouns = NO_TAGS.union(*(token.tags for token in beside[2:] if token.counted))
    of_records = not nouns or "RECORD" in nouns or any(nouns & sheet.tags for sheet in sheets)
    picked = any("PICK" in token.tags or (of_records and "THOSE" in token.tags) for token in beside)
    most = max((sheet.size for sheet in sheets), default=0)
    return picked and case.mention.value <= most and not any(option.worded >= OWN for option in case.options)
