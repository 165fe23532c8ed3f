"""Gathering a claim's subjects: from its sentence or table, the lines above, and the sentences before."""

from operator import attrgetter

from speakable.checking.binding.focus import ABOVE, CARRIED, CLAUSE, Choice, Focus
from speakable.checking.binding.selectors import Selector
from speakable.checking.binding.subjects import in_sentence
from speakable.checking.text.claims import Claim
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import any_tagged
from speakable.checking.words import NO_TAGS, Tags

_CHANNELS = ("name", "time", "group", "alias")


def focus_of(claim: Claim) -> Focus:
    sentence = claim.sentence
    choices: list[Choice] = []
    for channel in _CHANNELS:
        if sentence.is_row:
            choices += _in_table(claim, channel)
        elif channel in sentence.by_channel:
            choices += _in_prose(claim, channel)
        if sentence.above:
            choices += _from_above(sentence, channel)
        if channel == "time" and "WHOLE_PERIOD" in sentence.tags:
            continue
        if sentence.carried and (carried := sentence.carried_in(channel)):
            choices.append(Choice(carried, CARRIED))
    choices.sort(key=attrgetter("reach"))
    if claim.listed:
        choices = _with_named_before(claim, choices, *claim.listed)
    if "maybe" in sentence.by_channel:
        _widen_name(claim, choices)
    if claim.token.against and any_tagged(claim.before(2), "THAN"):  # "5 vs. 7": 7 is another's
        choices = [choice for choice in choices if choice.selectors[0].start > claim.token.start]
    return Focus(choices, _alias(choices))


def _own(claim: Claim, channel: str) -> list[Selector]:
    return [s for s in claim.sentence.by_channel.get(channel, ()) if s.token is not claim.token]


def _in_prose(claim: Claim, channel: str) -> list[Choice]:
    own = _own(claim, channel)
    choice = in_sentence(claim, own) if own else None
    if choice and channel == "group" and choice.reach != CLAUSE:  # a part of the day stays in its clause
        choice.selectors = [selector for selector in choice.selectors if selector.token.mention is None]
    return [choice] if choice and choice.selectors else []


def _in_table(claim: Claim, channel: str) -> list[Choice]:
    """The subjects of its cell, of its column, and of each other cell of its row."""
    header, cell, own = claim.sentence.header, claim.token.cell, _own(claim, channel)
    found = [[s for s in own if s.token.cell == cell]]
    if header:
        found.append([s for s in header.by_channel.get(channel, ()) if s.token.cell == cell])
        found += [[s] for s in own if s.token.cell != cell]
    return [Choice(selectors, CLAUSE) for selectors in found if selectors]


def _from_above(sentence: Sentence, channel: str) -> list[Choice]:
    """Of the prose over a table only the names reach its rows; of a heading, everything does."""
    choices = []
    for above in sentence.above:
        if channel in above.by_channel and (not sentence.is_row or channel == "name" or above.is_titled):
            found = [s for s in above.by_channel[channel] if s.rows and not s.is_rival]
            choices += [Choice(found, ABOVE)] if found else []
    return choices


def _with_named_before(claim: Claim, choices: list[Choice], place: int, size: int) -> list[Choice]:
    """With no names or fields of its own to pair off, "respectively" means the records named so far, in order."""
    lists_fields = any_tagged(claim.before(claim.first), "AND")
    if lists_fields or any(choice.channel == "name" and choice.reach < CARRIED for choice in choices):
        return choices
    named = list({tuple(map(frozenset, s.rows.values())): s for s in claim.sentence.named_before}.values())
    if len(named) < 2:
        return choices
    others = [choice for choice in choices if choice.channel != "name"]
    return [*others, Choice([named[place]] if len(named) == size else named, CARRIED)]


def _widen_name(claim: Claim, choices: list[Choice]) -> None:
    sentence = claim.sentence
    maybe = [s for s in sentence.by_channel["maybe"] if sentence.is_row or s.token.clause == claim.token.clause]
    if name := next((choice for choice in choices if choice.channel == "name"), None):
        name.selectors = name.selectors + maybe


def _alias(choices: list[Choice]) -> Tags:
    """What the nearest subject stands for, where that is an alias."""
    named = [choice for choice in choices if choice.channel in ("name", "alias")]
    if all(choice.channel == "name" for choice in named):
        return NO_TAGS
    nearest = min(named, key=lambda choice: (choice.reach, -choice.selectors[0].start))
    return NO_TAGS.union(*(s.alias for s in nearest.selectors)) if nearest.channel == "alias" else NO_TAGS
