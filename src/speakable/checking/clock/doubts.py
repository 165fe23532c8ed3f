"""What stands around a statement of the present, and may make it one of another place, day or clock."""

import re
from collections.abc import Callable
from typing import NamedTuple

from speakable.checking.clock.places import pattern, places_in
from speakable.checking.clock.wording import TimeClaim
from speakable.checking.facts.moments import is_vague
from speakable.language import locales, read, table
from speakable.values.mention import Mention

_LABEL = re.compile(r"\W{0,12}\w[\w ]{0,20}\W{0,2}:\W{0,6}$")  # "- Now: "
_REACH = 300  # characters of the question, and of the answer so far


class Around(NamedTuple):
    question: str = ""
    before: str = ""  # the answer's headings and nearest sentences
    is_stored: Callable[[], bool] = bool  # whether the data or the user has the moment that was said


def zone_around(sentence: str, mention: Mention, around: Around) -> str | None:
    """That of the last place which the answer has named: "London is five hours ahead, so it's 3:15"."""
    named = places_in(_lead(sentence, mention, around))
    return named[-1][2] if named else None


def is_of_something_else(sentence: str, mention: Mention, claim: TimeClaim, around: Around, is_ahead: bool) -> bool:
    """Whether a moment that is not the present is better checked against the data.

    One that is past stays a claim though the data has it, since that is how a frozen clock shows.
    """
    lead, asked = _lead(sentence, mention, around), around.question[-_REACH:]
    is_quoted = sentence.lstrip().startswith(">") or sum(map(sentence[: mention.start].count, '"“”')) % 2
    if is_quoted or _has("ANOTHER_PRESENT", lead + sentence[mention.end :]):
        return True
    if _has("ASKS_ANOTHER_PRESENT", asked) or (_has("SUPPOSING", asked) and _has_a_moment(asked)):
        return True
    is_a_label = bool(_LABEL.match(sentence[: mention.start]))
    if claim.shift and not _has("FROM_NOW", sentence):
        return is_a_label or _has_a_moment(asked) or around.is_stored()
    may_be_another = (is_a_label and bool(around.before)) or (is_ahead and not claim.anchor)
    return may_be_another and not _has("TODAY", sentence) and around.is_stored()


def is_beyond_doubt(sentence: str, mention: Mention, claim: TimeClaim, around: Around) -> bool:
    """Whether nothing around it could make it right, so that the true time may take its place."""
    lead, asked = _lead(sentence, mention, around), around.question[-_REACH:]
    is_elsewhere = claim.zone is None and (
        _has("ELSEWHERE", f"{lead}◆{sentence[mention.end :]}") or bool(places_in(lead + asked))
    )
    is_led_up_to = _has_a_moment(lead) or _has("SUPPOSING", lead) or _has("RESCHEDULED", f"{lead} {asked}")
    is_a_label = bool(_LABEL.match(sentence[: mention.start]))
    is_introduced = around.before.rstrip().endswith(":") or (is_a_label and bool(around.before))
    is_counted_from_another = bool(claim.shift) and not _has("FROM_NOW", sentence) and bool(asked or around.before)
    if is_elsewhere or is_led_up_to or is_introduced or is_counted_from_another or around.is_stored():
        return False
    if _has("ASKS_NOW", asked):
        return not _has_a_moment(asked) and (claim.zone is not None or _has("ASKS_ONLY_NOW", asked))
    is_a_reply = claim.is_weak or is_a_label  # "it" may be what was asked about
    return not (asked and (is_a_reply or _has("CLOCKS", asked) or _has("ASKS_WHEN", asked) or _has_a_moment(asked)))


def _lead(sentence: str, mention: Mention, around: Around) -> str:
    return f"{around.before}\n{sentence[: mention.start]}"[-_REACH:]


def _has(name: str, text: str) -> bool:
    return any(pattern(getattr(table(locale, "clock"), name)).search(text) for locale in locales())


def _has_a_moment(text: str) -> bool:
    return any(each.when and not is_vague(each.when) for each in read(text))
