"""Records that an answer names and the data lacks. A number said of one rests on nothing."""

from speakable.checking.binding.selectors import Selector
from speakable.checking.index.sheet import Sheet
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token
from speakable.checking.words import is_hangul, is_ordinary, stems
from speakable.language.concepts import DIMENSIONS


def find_strangers(sentence: Sentence, sheets: list[Sheet]) -> list[Selector]:
    """A proper name that stands where the subject does, in a sentence that names no known record before its number."""
    scripts = {is_hangul(str(texts.stored[0])) for sheet in sheets for texts in sheet.names}
    tokens = sentence.tokens
    first = next((index for index, token in enumerate(tokens) if token.is_quantity), 0)
    if (
        not scripts
        or not first
        or any(
            s.channel in ("name", "alias") and (s.start < tokens[first].start or sentence.is_row)
            for s in sentence.selectors
        )
    ):
        return []
    words = [token for token in tokens[:first] if token.is_word and not token.text[0].isdigit()]
    words = words[1:] if words and words[0].text == "the" else words
    run: list[Token] = []
    for token in words[:4]:
        if not _is_proper(token, sentence, sheets) or (run and sentence.text[run[-1].end : token.start].strip(" *")):
            break
        run.append(token)
        if stems(token.text)[-1] != token.text and is_hangul(token.text):
            break
    if not run or is_hangul(run[0].text) not in scripts or not _is_subject(run, words[len(run) :], sentence, sheets):
        return []
    selector = run[-1].selector = Selector("name", run[-1], run[0].start, unknown=True)
    return [selector]


def _is_proper(token: Token, sentence: Sentence, sheets: list[Sheet]) -> bool:
    if token.selector or any(tag in sheet.finder for sheet in sheets for tag in token.tags):
        return False
    if is_hangul(token.text):
        stem = stems(token.text)[-1]
        return len(stem) > 1 and "VERB" not in token.tags and "BREAK" not in token.tags and not is_ordinary(token.tags)
    return (
        sentence.text[token.start].isupper()
        and "STOP" not in token.tags
        and not any(tag in DIMENSIONS or (tag.isupper() and tag != "COMMON") for tag in token.tags)
    )


def _is_subject(run: list[Token], rest: list[Token], sentence: Sentence, sheets: list[Sheet]) -> bool:
    """Whether the words can only be a name. One unknown word may as well be a field's: "Parking is $50"."""
    if all("COMMON" in token.tags for token in run):
        return False
    if sentence.is_row:
        rows_are_records = sentence.previous is not None and any(
            s.channel == "name" and s.token.cell == run[0].cell for s in sentence.previous.selectors
        )
        return rows_are_records or (
            sentence.header is not None
            and sum(
                any(tag in sheet.finder for sheet in sheets for tag in token.tags) for token in sentence.header.tokens
            )
            > 0
            and not any(s.channel == "name" for s in sentence.header.selectors)
            and not any(s.channel == "name" for above in sentence.above for s in above.selectors)
            and any(sheet.size > 1 and sheet.names for sheet in sheets)
            and not any("SUM" in token.tags for token in sentence.tokens)
        )
    field_follows = any(
        tag in DIMENSIONS or any(tag in sheet.finder for sheet in sheets) for token in rest[:3] for tag in token.tags
    )
    last = run[-1]
    if is_hangul(last.text):
        marked = not last.tags.isdisjoint(("TOPIC", "OF"))
        needed = (
            any(sheet.size > 1 and sheet.names for sheet in sheets)
            and not sentence.carried
            and not any(above.selectors for above in sentence.above)
        )
        long = sum(len(stems(token.text)[-1]) for token in run) > 2
        if marked:
            return (long or needed) and (field_follows or (needed and long and not rest))
        return (
            field_follows
            and needed
            and len(last.text) - len(stems(last.text)[-1]) < 2  # the 이 of 반포자이 only looks like a particle
            and any(tag in sheet.finder for sheet in sheets for tag in rest[0].tags)
        )
    if len(run) > 1:
        return bool(rest) and ("PREDICATE" in rest[0].tags or rest[0].text.endswith(("s", "ed")))
    plain = not last.text.endswith(("ly", "ing", "ed", "s")) and sentence.text[last.end : last.end + 1] in " '’"
    return (
        plain
        and field_follows
        and bool(rest)
        and "PREDICATE" in rest[0].tags
        and any(sheet.size > 1 and sheet.names for sheet in sheets)
    )
