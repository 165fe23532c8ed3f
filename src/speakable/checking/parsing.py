"""From text to a sentence: names first, so that their digits are not read, then numbers, then clauses."""

from speakable.checking.binding.case import Scene
from speakable.checking.binding.selectors import Selector, from_moments, from_name, from_ordinals
from speakable.checking.index.names import Hit
from speakable.checking.index.sheet import Sheet
from speakable.checking.text.layout import is_row
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token, fold_mentions, mark_clauses
from speakable.checking.words import tags_of
from speakable.language import read, table, unit_named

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
    tokens = fold_mentions(tokens, read(masked, locale), text)
    _unread_labels(tokens, scene.sheets)
    selectors += from_ordinals(tokens, scene.sheets, scene.named)
    grammar = table(locale, "cues")
    mark_clauses(tokens, grammar, is_row(text))
    selectors += from_moments(tokens, scene.sheets, scene.now)
    selectors.sort(key=lambda selector: selector.start)
    return Sentence(text, offset, locale, grammar, tokens, selectors, all_tags, is_row(text))


def _unread_labels(tokens: list[Token], sheets: list[Sheet]) -> None:
    """A number that is part of a field's name is a word, not a claim: the 52 of "52-week high"."""
    for index, token in enumerate(tokens):
        mention = token.mention
        if mention is None or mention.when or mention.link or mention.hedge:
            continue
        for sheet in sheets:
            for before, after in sheet.numbered.get(mention.value, ()):
                following = next((t.text for t in tokens[index + 1 : index + 3] if t.text != "-"), "")
                unit = unit_named(after) if after and mention.unit else None
                if (unit[0] == mention.unit if unit else after and following == after) or (
                    not after and not mention.unit and index and tokens[index - 1].text == before
                ):
                    token.mention, token.is_word = None, True
                    token.tags = tags_of(after) | tags_of(mention.text.lower()) | {f"#{mention.value}"}
