"""From text to a sentence: names first, so that their digits are not read, then numbers, then clauses."""

from decimal import Decimal

from speakable.checking.binding.case import Scene
from speakable.checking.binding.periods import from_moments, from_ordinals
from speakable.checking.binding.selectors import Selector, from_flags, from_name
from speakable.checking.index.names import Hit
from speakable.checking.index.sheet import Sheet
from speakable.checking.text.clauses import mark_clauses, mark_counted
from speakable.checking.text.grammar import PLURAL_ENDS
from speakable.checking.text.layout import is_row
from speakable.checking.text.rivals import mark_rivals
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token, fold_mentions, next_to, tags_in
from speakable.checking.words import tags_of
from speakable.language import read, table, unit_named
from speakable.values.mention import Mention

_MASK = "\ue000"
_INITIALS = 2  # letters
_LONGEST_LABELLED = 9  # digits
_YEARS_AFTER, _YEARS_BEFORE = 1900, 2200


def parse(text: str, offset: int, locale: str, tokens: list[Token], hits: list[Hit], scene: Scene) -> Sentence:
    sheets, grammar, in_table = scene.sheets, table(locale, "cues"), is_row(text)
    all_tags = tags_in(tokens)
    selectors = [from_name(hit, tokens) for hit in hits]
    masked = _masked(text, _name_spans(text, hits, selectors) + _initials_spans(text, tokens, sheets))
    tokens = fold_mentions(tokens, read(masked, locale), text)
    _unread_labels(tokens, sheets)
    if "ONE" in all_tags:
        _read_articles(tokens, sheets)
    _read_labelled(tokens, sheets, masked)
    selectors += from_flags(tokens, sheets)
    selectors += from_ordinals(tokens, sheets, scene.named)
    mark_clauses(tokens, grammar, in_table)
    if grammar.NOUN_FOLLOWS_NUMBER:
        for index in [index for index, token in enumerate(tokens) if token.is_quantity]:
            mark_counted(tokens, index)
    mark_rivals(tokens, grammar)
    selectors += from_moments(tokens, sheets, scene.now)
    return Sentence(text, offset, locale, grammar, tokens, selectors, all_tags, in_table)


def _masked(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in spans:
        text = text[:start] + _MASK * (end - start) + text[end:]
    return text


def _name_spans(text: str, hits: list[Hit], selectors: list[Selector]) -> list[tuple[int, int]]:
    """Where names stand. Everyday words, and a group that starts with a number, may still be claims."""
    return [
        (selector.start, hit.end)
        for hit, selector in zip(hits, selectors, strict=True)
        if not hit.ordinary and not (selector.channel == "group" and text[selector.start].isdigit())
    ]


def _initials_spans(text: str, tokens: list[Token], sheets: list[Sheet]) -> list[tuple[int, int]]:
    """Where the data has free_throws, FT is that field's initials, and no length."""
    return [
        (token.start, token.end)
        for token in tokens
        if token.end - token.start == _INITIALS
        and text[token.start : token.end].isupper()
        and any(sheet.has_initials(token.text) for sheet in sheets)
        and not _is_unit_of_a_field(text[token.start : token.end], sheets)
    ]


def _is_unit_of_a_field(word: str, sheets: list[Sheet]) -> bool:
    named = unit_named(word)
    return named is not None and any(column.unit == named[0] for sheet in sheets for column in sheet.numbers)


def _unread_labels(tokens: list[Token], sheets: list[Sheet]) -> None:
    """A number that is part of a field's name is a word, not a claim: the 52 of "52-week high"."""
    numbered = [sheet.numbered for sheet in sheets if sheet.numbered]
    if not numbered:
        return
    for index, token in enumerate(tokens):
        if mention := token.mention:
            for before, spelling, after in [words for found in numbered for words in found.get(mention.value, ())]:
                if _dates_a_field(tokens, index, mention, sheets) or _stands_as_in_label(
                    tokens, index, mention, before, after
                ):
                    _make_word(token)
                    token.tags |= tags_of(after) | tags_of(spelling) | {f"#{mention.value}"}


def _dates_a_field(tokens: list[Token], index: int, mention: Mention, sheets: list[Sheet]) -> bool:
    """A year in a field's name is still a claim where it has a unit, or counts another field: "2020 shops"."""
    if not _is_year(mention) or (mention.unit not in (None, "yr") and not mention.when):
        return False
    noun = next_to(tokens, index)
    named = [c for s in sheets for tag in (noun.tags if noun else ()) for c in s.finder.get(tag, ())]
    return not named or any(f"#{mention.value}" in column.tags for column in named)


def _is_year(mention: Mention) -> bool:
    """Whether it is four digits and at most a letter, as the 2020 of pop_2020 is said."""
    return _YEARS_AFTER < mention.value < _YEARS_BEFORE and mention.text[:4].isdigit() and len(mention.text) <= 5


def _stands_as_in_label(tokens: list[Token], index: int, mention: Mention, before: str, after: str) -> bool:
    """Whether a number has the neighbour that it has in a field's name."""
    if mention.when or mention.link or mention.hedge:
        return False
    if not after:
        return not mention.unit and index > 0 and tokens[index - 1].text == before
    if mention.unit:
        named = unit_named(after)
        return named is not None and named[0] == mention.unit
    word = next_to(tokens, index)
    if word is None:
        return False
    is_short_for_it = word.start == mention.end and not word.tags.isdisjoint(tags_of(after))  # 3Pt for three_point
    return word.text == after or is_short_for_it


def _read_labelled(tokens: list[Token], sheets: list[Sheet], masked: str) -> None:
    """The 7 of "Platform 7" is a name to the reader, but a claim where the data has a number of that name."""
    for index, token in enumerate(tokens):
        if index and token.is_word and token.text.isdigit() and _stands_alone(token, masked):
            label = tokens[index - 1].text
            if _has_field(sheets, label, [label]):
                _make_claim(token, Mention(token.start, token.end, token.text, Decimal(token.text)))


def _stands_alone(digits: Token, masked: str) -> bool:
    """Whether they are a short number after a space, and no part of a name or a word."""
    if not digits.text.isascii() or len(digits.text) > _LONGEST_LABELLED:
        return False
    runs_on = masked[digits.end : digits.end + 1].isalnum()
    return masked[digits.start - 1 : digits.end] == " " + digits.text and not runs_on


def _read_articles(tokens: list[Token], sheets: list[Sheet]) -> None:
    """In a list of counts, "a" is the number one where it counts a field: "six assists and a steal"."""
    counts = False
    for before, token, noun in zip(tokens, tokens[1:], tokens[2:], strict=False):
        counts = counts or before.is_quantity
        is_listed = counts and "ONE" in token.tags and (before.text == "," or before.tags & {"BREAK", "SUM"})
        if is_listed and _has_field(sheets, noun.text, [noun.text + end for end in PLURAL_ENDS]):
            _make_claim(token, Mention(token.start, token.end, token.text, Decimal(1), in_words=True))


def _has_field(sheets: list[Sheet], word: str, keys: list[str]) -> bool:
    """Whether a word finds a field that has one of the keys."""
    columns = (column for sheet in sheets for column in sheet.finder.get("=" + word, ()))
    return any(column.keys and column.keys[-1] in keys for column in columns)


def _make_claim(token: Token, mention: Mention) -> None:
    token.read_as(mention)
    token.is_word = False


def _make_word(token: Token) -> None:
    token.read_as(None)
    token.is_word = True
