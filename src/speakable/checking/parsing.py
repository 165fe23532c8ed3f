"""From text to a sentence: names first, so that their digits are not read, then numbers, then clauses."""

from decimal import Decimal
from itertools import pairwise

from speakable.checking.binding.case import Scene
from speakable.checking.binding.selectors import Selector, from_flags, from_moments, from_name, from_ordinals
from speakable.checking.index.names import Hit
from speakable.checking.index.sheet import Sheet
from speakable.checking.text.layout import is_row
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token, fold_mentions, mark_clauses
from speakable.checking.words import tags_of
from speakable.language import read, table, unit_named
from speakable.values.mention import Mention

_MASK = "\ue000"


def parse(text: str, offset: int, locale: str, tokens: list[Token], hits: list[Hit], scene: Scene) -> Sentence:
    all_tags = frozenset().union(*(token.tags for token in tokens))
    selectors: list[Selector] = []
    masked = text
    for hit in hits:
        selectors.append(from_name(hit, tokens))
        start, end = tokens[hit.first].start, hit.end
        if not hit.ordinary and (selectors[-1].channel != "group" or not text[start].isdigit()):
            masked = masked[:start] + _MASK * (end - start) + masked[end:]
    for token in tokens:  # FT is a field's initials here, and no length
        if (
            token.end - token.start == 2
            and text[token.start : token.end].isupper()
            and any(sheet.has_initials(token.text) for sheet in scene.sheets)
        ):
            masked = masked[: token.start] + _MASK * 2 + masked[token.end :]
    tokens = fold_mentions(tokens, read(masked, locale), text)
    _unread_labels(tokens, scene.sheets)
    _read_articles(tokens, scene.sheets)
    _read_labelled(tokens, scene.sheets, masked)
    selectors += from_flags(tokens, scene.sheets)
    selectors += from_ordinals(tokens, scene.sheets, scene.named)
    grammar = table(locale, "cues")
    mark_clauses(tokens, grammar, is_row(text))
    selectors += from_moments(tokens, scene.sheets, scene.now)
    return Sentence(text, offset, locale, grammar, tokens, selectors, all_tags, is_row(text))


def _unread_labels(tokens: list[Token], sheets: list[Sheet]) -> None:
    """A number that is part of a field's name is a word, not a claim: the 52 of "52-week high"."""
    for index, token in enumerate(tokens):
        mention = token.mention
        if mention is None:
            continue
        is_year = 1900 < mention.value < 2200 and mention.text[:4].isdigit() and len(mention.text) < 6
        if not is_year and (mention.when or mention.link or mention.hedge):
            continue
        for before, spelling, after in (words for sheet in sheets for words in sheet.numbered.get(mention.value, ())):
            following = next((t for t in tokens[index + 1 : index + 3] if t.text != "-"), None)
            if is_year:  # pop_2020
                named = True
            elif mention.unit:
                named = bool(after) and (unit_named(after) or "?")[0] == mention.unit
            elif after and following:  # "3Pt" is short for three_point
                named = following.text == after or (
                    following.start == token.end and not following.tags.isdisjoint(tags_of(after))
                )
            else:
                named = not after and index > 0 and tokens[index - 1].text == before
            if named:
                token.mention, token.is_word = None, True
                token.tags |= tags_of(after) | tags_of(spelling) | {f"#{mention.value}"}


def _read_labelled(tokens: list[Token], sheets: list[Sheet], masked: str) -> None:
    """ "Platform 7" is a name to the reader, but a claim where the data has a number of that name."""
    for label, token in pairwise(tokens):
        if (
            token.is_word
            and token.text.isascii()
            and token.text.isdigit()
            and len(token.text) < 10
            and masked[token.start - 1 : token.end] == " " + token.text
            and not masked[token.end : token.end + 1].isalnum()
        ):
            if any(
                column.keys[-1:] == (label.text,)
                for sheet in sheets
                for column in sheet.finder.get("=" + label.text, ())
            ):
                token.mention, token.is_word = Mention(token.start, token.end, token.text, Decimal(token.text)), False


def _read_articles(tokens: list[Token], sheets: list[Sheet]) -> None:
    """In a list of counts, "a" is the number one where it counts a field: "six assists and a steal"."""
    counts = False
    for before, token, noun in zip(tokens, tokens[1:], tokens[2:], strict=False):
        counts = counts or before.is_quantity
        if counts and "ONE" in token.tags and (before.text == "," or "BREAK" in before.tags or "SUM" in before.tags):
            if any(
                column.keys[-1:] == (noun.text + "s",)
                for sheet in sheets
                for column in sheet.finder.get("=" + noun.text, ())
            ):
                token.mention, token.is_word = (
                    Mention(token.start, token.end, token.text, Decimal(1), in_words=True),
                    False,
                )
