"""Reading the words that loosen or bound a number: 약, 남짓, 19억대, "just under", 100+."""

from speakable.language.lexicon import Lexicon
from speakable.language.numerals import lowest_place
from speakable.language.quantities import Found, twin
from speakable.values import units
from speakable.values.mention import Hedge, Mention

_BAND_FROM = 10**8  # 19억대 is a price, while 3만대 is as likely to count cars


def add_band(text: str, found: Found, words: Lexicon) -> None:
    """19억대, 6억 원대, the 20s. The same ending is a counter (3대) or seconds (30s), which stay possible."""
    mention, numeral = found.mention, found.numeral
    if numeral is None or not mention.value or mention.kind != "quantity":
        return
    endings = words.words("hedges", "BAND")
    if (ending := endings.at(text, mention.end)) and text[mention.end - 1].isascii() <= (
        not text[mention.end].isascii()
    ):
        if words.ends_word(text, ending[0]):
            mention.end, mention.hedge, mention.width = ending[0], "band", lowest_place(mention.value)
    elif mention.unit and (ending := endings.at(text, numeral.end)) and ending[0] == mention.end:
        certain = mention.value >= _BAND_FROM and not text[numeral.end].isascii()
        if certain and numeral.spoken:
            mention.value, mention.step = numeral.spoken.value, numeral.spoken.step
        width = lowest_place(mention.value)
        if width < 10:
            return
        if certain or words.words("hedges", "BAND_LEADS").before(text, mention.start) or _is_decade(text, mention):
            mention.unit, mention.hedge, mention.width, mention.other = None, "band", width, None
            mention.width = min(width, 10) if _is_decade(text, mention) else width  # type: ignore[assignment]
        else:
            mention.other = twin(mention, unit=None, hedge="band", width=width)


def _is_decade(text: str, mention: Mention) -> bool:
    return mention.end - mention.start == 5 and 1500 <= mention.value <= 2100 and text[mention.end - 1].isascii()


def add_hedge(text: str, found: Found, previous: Mention | None, words: Lexicon) -> None:
    """Set the hedge from the words on either side. A bound outweighs a mere "about"."""
    mention = found.mention
    before = None if mention.link else _before(text, found, previous, words)
    after = _after(text, mention, words)
    hedge = after if after and (after != "about" or not before) else before
    if mention.hedge and hedge in (None, "about", "band"):
        return
    if hedge is None and previous and previous.hedge == "about" and _goes_on(text, previous, mention, words):
        hedge = "about"
    if hedge is None:
        return
    for reading in (mention, mention.other):
        if reading is not None and reading.when is None:
            reading.hedge = hedge
            reading.width = lowest_place(reading.value) if hedge in ("odd", "band") else None
    if mention.link == "range" and previous and previous.hedge is None and hedge == "about":
        previous.hedge = hedge


def loosen_time(text: str, found: Found, previous: Mention | None, words: Lexicon) -> None:
    """ "Around 7:30" and "7시 반쯤" are right for 7:28."""
    mention = found.mention
    if mention.when and mention.when.hour is not None:
        hedges = _before(text, found, previous, words), _after(text, mention, words)
        mention.hedge = "about" if "about" in hedges else mention.hedge


def _goes_on(text: str, previous: Mention, mention: Mention, words: Lexicon) -> bool:
    """Whether the hedge before one number covers the next too: "around 740 and 990", "about 160 x 75 mm"."""
    if mention.link:
        return mention.link in ("range", "by")
    gap = text[previous.end : mention.start].strip()
    return previous.unit in (None, mention.unit) and gap in words.words("hedges", "CONJUNCTIONS").meanings


def _before(text: str, found: Found, previous: Mention | None, words: Lexicon) -> Hedge | None:
    mention, hedges = found.mention, words.words("hedges", "BEFORE")
    start = mention.start if found.lead is None else found.lead
    hedge = hedges.before(text, start)
    if hedge is None and (article := words.words("numerals", "ARTICLES").before(text, start)):
        hedge = hedges.before(text, article[0])
    if hedge is None or (previous and hedge[0] < previous.end):
        return None
    if hedge[1] == "about" and (bound := hedges.before(text, hedge[0])) and bound[1] == "at_most":
        start, hedge = hedge[0], bound  # up to about 30
    word = text[hedge[0] : start].strip()
    if word == ">" and not text[max(hedge[0] - 2, 0) : hedge[0]].strip(" ")[-1:].strip() and text[start - 1] == " ":
        return None  # a Markdown quotation
    if word == ">" and "<" in text[max(hedge[0] - 8, 0) : hedge[0]]:
        return None  # an HTML tag
    follows_number = previous is not None and hedge[0] - previous.end <= 1
    if follows_number and (word in "<>" or word in words.words("hedges", "RELATIONS").meanings):
        return None
    if word in words.words("hedges", "SPANNING").meanings and units.dimension(mention.unit) in ("duration", "months"):
        return hedge[1] if words.words("hedges", "SPANNING_BOUND").before(text, hedge[0]) else None
    return hedge[1]  # type: ignore[no-any-return]


def _after(text: str, mention: Mention, words: Lexicon) -> Hedge | None:
    hedges, end = words.words("hedges", "AFTER"), mention.end
    hedge = hedges.after(text, end)
    if hedge is None:
        particle = words.words("hedges", "PARTICLES").at(text, end)
        hedge = hedges.after(text, particle[0]) if particle else None
    elif text[hedge[0] - 1] == "+":
        adds = (
            text[end] == " "
            or (text[hedge[0] : hedge[0] + 1].isalnum() and text[hedge[0]].isascii())
            or text[hedge[0] : hedge[0] + 1] in ("$", "€", "£")
        )
        return None if adds else "at_least"
    elif words.words("hedges", "BY_AMOUNT").after(text, end):
        before = text[max(mention.start - 8, 0) : mention.start].rstrip()
        if any(before.endswith(module.OBJECT_ENDINGS) for module in words.tables("hedges")):
            return None
    return hedge[1] if hedge else None
