"""Records that an answer names and the data lacks. A number said of one rests on nothing."""

from speakable.checking.binding.selectors import Selector
from speakable.checking.index.sheet import Sheet
from speakable.checking.text.grammar import DEFINITE, NOT_NAME_ENDS, VERB_ENDS
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token, any_tagged, tags_in
from speakable.checking.words import is_hangul, is_ordinary, stems
from speakable.language.concepts import DIMENSIONS

_LONGEST_NAME = 4  # words
_SHORT_WORD = 2  # syllables; most Korean nouns have no more


def find_strangers(sentence: Sentence, sheets: list[Sheet]) -> list[Selector]:
    """A proper name that stands where the subject does, in a sentence that names no known record before its number."""
    if not sentence.quantities or _names_a_record(sentence):
        return []
    before = sentence.tokens[: sentence.tokens.index(sentence.quantities[0])]
    words = [token for token in before if token.is_word and not token.text[0].isdigit()]
    if words and words[0].text in DEFINITE:
        del words[0]
    name = _opening_name(words, sentence, sheets)
    if not name or not _is_written_like_names(name[0], sheets):
        return []
    if not _is_subject(name, words[len(name) :], sentence, sheets):
        return []
    selector = name[-1].selector = Selector("name", name[-1], name[0].start, unknown=True)
    return [selector]


def _names_a_record(sentence: Sentence) -> bool:
    number = sentence.quantities[0]
    return any(
        s.channel in ("name", "alias") and (s.start < number.start or sentence.is_row) for s in sentence.selectors
    )


def _is_written_like_names(word: Token, sheets: list[Sheet]) -> bool:
    """A name in another script may be a translation of one that the data has."""
    return any(is_hangul(str(texts.stored[0])) == is_hangul(word.text) for sheet in sheets for texts in sheet.names)


def _opening_name(words: list[Token], sentence: Sentence, sheets: list[Sheet]) -> list[Token]:
    name: list[Token] = []
    for word in words[:_LONGEST_NAME]:
        is_apart = name and sentence.text[name[-1].end : word.start].strip(" *")
        if is_apart or word.selector or not _looks_proper(word, sentence) or _finds_a_field([word], sheets):
            break
        name.append(word)
        if is_hangul(word.text) and stems(word.text)[-1] != word.text:
            break  # a particle ends the name
    return name


def _looks_proper(word: Token, sentence: Sentence) -> bool:
    if is_hangul(word.text):
        return len(stems(word.text)[-1]) > 1 and word.tags.isdisjoint(("VERB", "BREAK")) and not is_ordinary(word.tags)
    if not sentence.text[word.start].isupper():
        return False
    return not any(tag in DIMENSIONS or (tag.isupper() and tag != "COMMON") for tag in word.tags)


def _finds_a_field(words: list[Token], sheets: list[Sheet]) -> bool:
    tags = tags_in(words)
    return any(not sheet.finder.keys().isdisjoint(tags) for sheet in sheets)


def _has_named_records(sheets: list[Sheet]) -> bool:
    return any(sheet.size > 1 and sheet.names for sheet in sheets)


def _is_subject(name: list[Token], rest: list[Token], sentence: Sentence, sheets: list[Sheet]) -> bool:
    """Whether the words can only be a name. One unknown word may as well be a field's: "Parking is $50"."""
    if all("COMMON" in word.tags for word in name):
        return False
    if sentence.is_row:
        return _is_under_a_name(name[0], sentence) or _is_in_table_of_records(sentence, sheets)
    if is_hangul(name[-1].text):
        return _is_marked_subject(name, rest, sentence, sheets)
    if not rest:
        return False
    has_verb = "PREDICATE" in rest[0].tags
    if len(name) > 1:
        return has_verb or rest[0].text.endswith(VERB_ENDS)
    word = name[0]
    is_plain = not word.text.endswith(NOT_NAME_ENDS) and sentence.text[word.end : word.end + 1] in " '’"
    return is_plain and has_verb and _field_follows(rest, sheets) and _has_named_records(sheets)


def _field_follows(rest: list[Token], sheets: list[Sheet]) -> bool:
    return not DIMENSIONS.keys().isdisjoint(tags_in(rest[:3])) or _finds_a_field(rest[:3], sheets)


def _is_under_a_name(word: Token, row: Sentence) -> bool:
    above = row.previous.selectors if row.previous else []
    return any(selector.channel == "name" and selector.token.cell == word.cell for selector in above)


def _is_in_table_of_records(row: Sentence, sheets: list[Sheet]) -> bool:
    """Whether the columns are fields, nothing above names a record, and the row is no total."""
    if row.header is None or any_tagged(row.tokens, "SUM"):
        return False
    is_named_above = any(s.channel == "name" for line in (row.header, *row.above) for s in line.selectors)
    return not is_named_above and _has_named_records(sheets) and _finds_a_field(row.header.tokens, sheets)


def _is_marked_subject(name: list[Token], rest: list[Token], sentence: Sentence, sheets: list[Sheet]) -> bool:
    """With no capitals to go by, a Korean name is known by its particle and by a field's name after it."""
    last = name[-1]
    has_subject = sentence.carried or any(above.selectors for above in sentence.above)
    needs_one = not has_subject and _has_named_records(sheets)
    if last.tags.isdisjoint(("TOPIC", "OF")):
        is_bare = len(last.text) - len(stems(last.text)[-1]) < 2  # the 이 of 반포자이 only looks like a particle
        return needs_one and is_bare and _finds_a_field(rest[:1], sheets)
    is_long = sum(len(stems(word.text)[-1]) for word in name) > _SHORT_WORD
    return (is_long or needs_one) and _field_follows(rest, sheets) if rest else is_long and needs_one
