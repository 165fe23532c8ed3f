"""Which of a sentence's selectors a number in it belongs to: the name before it, the date after it, or both."""

from speakable.checking.binding.focus import CARRIED, CLAUSE, SENTENCE, Choice
from speakable.checking.binding.selectors import Selector
from speakable.checking.text.claims import Claim
from speakable.checking.text.grammar import DEFINITE, RELATIVES
from speakable.checking.text.tokens import STRONG, any_quantity, any_tagged
from speakable.checking.words import modifies_noun

_LONGEST_LIST = 8  # names
_BRACKET_GAP = 3  # characters or tokens from a name to a number in brackets after it
_LOOK_BACK = 30  # characters in which a name may follow its number
_TIE_BEFORE_NOUN, _TIE_AFTER_NUMBER = 2, 5  # words from a number to its name, in Korean and in English


def in_sentence(claim: Claim, own: list[Selector]) -> Choice | None:
    """The subject among selectors of one channel."""
    token, channel = claim.token, own[0].channel
    carried = claim.sentence.carried_in(channel)
    if claim.link in ("dash", "to") and not token.aside:  # a score belongs to both sides
        return Choice(own + carried if channel in ("name", "alias") else own, SENTENCE)
    if claim.listed and (paired := _respective(claim, own, *claim.listed)):
        return Choice(paired, CLAUSE)
    if described := [s for s in own if s.is_rival and _is_described(claim, s)]:
        return Choice(described[-1:] + carried, SENTENCE)
    own = [s for s in own if not s.is_rival or token.against == STRONG or _is_in_brackets_after(claim, s)]
    before = [s for s in own if s.token.end <= token.start]
    if not token.aside:  # a name in another number's brackets speaks only where none stands outside
        before = [s for s in before if not s.token.aside or not _follows_number(s, claim)] or before
    previous = _run(before[::-1], claim)
    following = _run([s for s in own if s.start >= token.end], claim)
    if following and _is_tied(claim, following[0]):
        return Choice(_with_tied(claim, previous, following), CLAUSE)
    if previous:
        is_open = following and not _is_direct(claim, previous[0]) and _may_follow(claim, previous[0], following[0])
        choice = _from_before(claim, previous, before, carried)
        choice.selectors += following if is_open else []
        return choice
    return _from_after(claim, following, carried) if following else None


def _respective(claim: Claim, own: list[Selector], place: int, size: int) -> list[Selector]:
    """The name that "respectively" pairs the number with. A name and its ticker are one."""
    start = claim.sentence.tokens[claim.first].start
    records: list[list[Selector]] = []
    for selector in own:
        if selector.token.end > start or selector.is_rival:
            continue
        if records and records[-1][-1].rows == selector.rows and selector.channel != "alias":
            records[-1].append(selector)
        else:
            records.append([selector])
    return records[place - size] if len(records) >= size else []


def _with_tied(claim: Claim, previous: list[Selector], tied: list[Selector]) -> list[Selector]:
    """The subject where a name is tied on after the number, and another may stand before it."""
    grammar = claim.sentence.grammar
    direct = bool(previous) and _is_direct(claim, previous[0])
    if not grammar.NOUN_FOLLOWS_NUMBER or (direct and not _follows_number(previous[0], claim)):
        return previous if direct and grammar.MARKER_FOLLOWS else previous + tied
    is_compared = tied[0].token.against and tied[0].channel != "time"
    return tied + previous if is_compared else tied


def _from_before(claim: Claim, run: list[Selector], before: list[Selector], carried: list[Selector]) -> Choice:
    """The names before the number, widened where the nearest may not be the one that is meant."""
    nearest, chosen, aside = run[0], list(run), claim.token.aside
    if not aside and _follows_number(nearest, claim):  # "from 3% in April to 5%": April is spent
        chosen += [s for s in before if s not in chosen][-1:] or carried
    if nearest.token.clause == claim.sentence.tokens[claim.first].clause:
        return Choice(chosen, CLAUSE)
    if not aside and nearest.channel == "name":  # in "A beats B, and it weighs 4 lb", "it" may be either
        chosen += [s for s in before if s.token.clause == nearest.token.clause and s not in chosen][:1]
    if claim.sentence.has_pronoun:  # "Its price beats B's, and it has 3": B is only an object
        chosen += carried
    return Choice(chosen, SENTENCE)


def _from_after(claim: Claim, run: list[Selector], carried: list[Selector]) -> Choice | None:
    """The names after the number, where none stands before it."""
    sentence, nearest = claim.sentence, run[0]
    if _is_in_clause(claim, nearest):
        shared = any_quantity(sentence.between(sentence.tokens[claim.last].end, nearest.start))
        return Choice(run + carried if sentence.grammar.MARKER_FOLLOWS or shared else run, CLAUSE)
    has_own_number = any(token.clause == nearest.token.clause for token in sentence.quantities)
    if nearest.channel == "group" or (has_own_number and _is_past_comma(claim, nearest)):
        return None
    return Choice(run + carried, CARRIED)


def _may_follow(claim: Claim, before: Selector, after: Selector) -> bool:
    """Whether a later name may be the number's as well as the earlier one."""
    return _is_in_clause(claim, after) or (_follows_number(before, claim) and not _is_past_comma(claim, after))


def _is_in_clause(claim: Claim, after: Selector) -> bool:
    return after.token.aside or after.token.clause == claim.sentence.tokens[claim.last].clause


def _is_past_comma(claim: Claim, after: Selector) -> bool:
    return "," in claim.sentence.text[claim.sentence.tokens[claim.last].end : after.start]


def _is_described(claim: Claim, selector: Selector) -> bool:
    """As in "than Harbor View, which is $5"."""
    between = claim.sentence.between(selector.token.end, claim.token.start)
    words = [token for token in between if token.is_word]
    return bool(words) and words[0].text in RELATIVES and words[0].clause == claim.token.clause


def _is_in_brackets_after(claim: Claim, selector: Selector) -> bool:
    """As in "than Harbor View ($5)"."""
    gap = claim.token.start - selector.token.end
    return 0 <= gap <= _BRACKET_GAP and claim.token.aside and not selector.token.aside


def _is_direct(claim: Claim, selector: Selector) -> bool:
    """Whether a name before the number is in its clause, with no other number between them."""
    sentence = claim.sentence
    first = sentence.tokens[claim.first]
    between = sentence.between(selector.token.end, first.start)
    if selector.token.clause != first.clause and not (first.aside and len(between) < _BRACKET_GAP):
        return False
    return sentence.grammar.MARKER_FOLLOWS or not any(token.is_quantity and not token.aside for token in between)


def _is_tied(claim: Claim, selector: Selector) -> bool:
    """Whether a name after the number is its own: "$5 on Tuesday", "1.35kg짜리 가뿐"."""
    sentence = claim.sentence
    last = sentence.tokens[claim.last]
    if selector.token.clause != last.clause:
        return False
    between = sentence.between(last.end, selector.start)
    if any_quantity(between):
        return False
    words = [token for token in between if token.is_word]
    if sentence.grammar.MARKER_FOLLOWS:
        return 0 < len(words) <= _TIE_BEFORE_NOUN and ("AT" in words[-1].tags or modifies_noun(words[-1].text))
    return not words or (len(words) <= _TIE_AFTER_NUMBER and any_tagged(words[-2:], "AT"))


def _follows_number(selector: Selector, claim: Claim) -> bool:
    """Whether a name is tied to an earlier number, and so is not this one's: 3% *in April*, $5 (*Acme*)."""
    earlier = claim.sentence.between(selector.start - _LOOK_BACK, selector.start)[-4:]
    if not any_quantity(earlier):
        return False
    last = earlier[-1]
    dates_it = last.is_quantity and selector.channel == "time" and claim.sentence.grammar.NOUN_FOLLOWS_NUMBER
    return dates_it or "AT" in last.tags or last.text == "(" or last.text in DEFINITE


def _run(selectors: list[Selector], claim: Claim) -> list[Selector]:
    """The first of the selectors, with those that are listed beside it: "A, B and C", "Voltaquin (VLTQ)"."""
    run = selectors[:1]
    for selector in selectors[1:_LONGEST_LIST]:
        left, right = (run[-1], selector) if run[-1].start <= selector.start else (selector, run[-1])
        between = claim.sentence.between(left.token.end, right.start)
        same_field = left.channel == "time" or not left.values.keys().isdisjoint(right.values)
        words = [t for t in between if t.is_word and "AND" not in t.tags and t.text not in DEFINITE]
        if any_quantity(between) or (same_field and len(words) > 1):
            break
        run.append(selector)
    return run
