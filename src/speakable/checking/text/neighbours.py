"""How much each word before and after a number weighs for it."""

from speakable.checking.text.claims import CONTEXT, FULL, NEAR, OPERATIONS, OWN, SENTENCE, TIED, Claim, Weighed
from speakable.checking.text.grammar import PARTITIVE
from speakable.checking.text.tokens import Token, any_tagged, following, preceding
from speakable.checking.words import modifies_noun
from speakable.values.units import dimension

REACH = 40  # tokens either way

_ADJACENT = 0.9  # the first word after the number
_BEFORE_BRACKETS = 0.85  # "the *rent* is steep ($465)"
_CONTINUED = 0.7  # "the *cheapest*, at $5", and the Korean words that go on from a number
_TRAILING = 0.65  # the next few English words after it
SHARED = 0.6  # as much another number's
_NEARER_ANOTHER = 0.55
_LOOSE = 0.4  # in its clause, but far off or beyond a number like it
_ANOTHERS_NOUN = 0.2
_FADE = 0.06  # for each word back, down to OWN

_STATISTICS = frozenset({"SUM", "MEAN", "MEDIAN", "MAX", "MIN", "EXTREME", "UP", "DOWN", "RANGE"})
_MAIN_CLAUSE = frozenset({"UP", "DOWN", "TOPIC"})
_SHORT_CLAUSE = 9  # tokens


def words_before(claim: Claim) -> Weighed:
    return _WalkBack(claim).words()


class _WalkBack:
    """Going back from a number, the weight only falls: with each word, and sharply at a clause or a number."""

    __slots__ = ("claim", "has_noun", "has_words", "level", "passed_number", "tokens", "weighed")

    def __init__(self, claim: Claim) -> None:
        self.claim, self.tokens = claim, claim.sentence.tokens
        self.has_noun = bool(claim.partner and claim.token.aside) or claim.counts_a_noun
        self.weighed: Weighed = []
        self.level = FULL
        self.passed_number = self.has_words = False

    def words(self) -> Weighed:
        claim, tokens = self.claim, self.tokens
        clause, cell = tokens[claim.first].clause, claim.token.cell
        describes = _describes_a_noun(claim, clause)
        for index in range(claim.first - 1, max(claim.first - REACH, -1), -1):
            token = tokens[index]
            if token.cell != cell:
                break
            if token.clause != clause:
                if token.aside:
                    self.weighed.append((token, CONTEXT))
                    continue
                self._enter_clause(index)
                clause = token.clause
            if describes and "TOPIC" in token.tags:
                self.level = min(self.level, SENTENCE)
            if token.is_quantity:
                self._pass_number(index)
            elif token.mention and token.mention.when and token.mention.when.day_part:
                self.has_words = True
            elif token.tags:
                self._take(token)
        return self.weighed

    def _enter_clause(self, index: int) -> None:
        """A number with no words of its own goes on with the clause before, unless that has a number."""
        level = SENTENCE
        if not self.has_words and not self.passed_number:
            clause, recent = self.tokens[index].clause, preceding(self.tokens, index + 1, _SHORT_CLAUSE)
            if self.claim.token.aside:
                level = _BEFORE_BRACKETS
            elif not any(token.is_quantity and token.clause == clause for token in recent):
                level = _CONTINUED
        self.level = min(self.level, level)

    def _pass_number(self, index: int) -> None:
        claim, number = self.claim, self.tokens[index]
        is_first_in_clause = not self.passed_number and number.clause == claim.token.clause
        if is_first_in_clause and claim.sentence.grammar.NOUN_FOLLOWS_NUMBER:
            middle = (number.end + self.tokens[claim.first].start) / 2  # the nearer half of the words is that number's
            self.weighed = [
                (word, min(weight, _NEARER_ANOTHER) if word.end <= middle else weight) for word, weight in self.weighed
            ]
        self.level = min(self.level, CONTEXT if self.has_noun else _LOOSE if self._competes(index) else SHARED)
        self.passed_number = True

    def _competes(self, index: int) -> bool:
        """Whether a number is of the same kind, and no change or start: 매출은 180만 원 *줄어든* 1,320만 원."""
        claim, other = self.claim, self.tokens[index].mention
        if claim.token.aside or other is None or dimension(other.unit) != dimension(claim.mention.unit):
            return False
        return not any_tagged(following(self.tokens, index, 2), "UP", "DOWN", "FROM", "ARROW")

    def _take(self, word: Token) -> None:
        weight = level = self.level
        if word.counted:
            weight = min(level, SHARED if self.claim.token.aside else _ANOTHERS_NOUN)
        elif self.has_noun and word.tags.isdisjoint(_STATISTICS):
            weight = min(level, NEAR if self.has_words else OWN)
        self.weighed.append((word, weight))
        if word.is_word and "STOP" not in word.tags:
            self.has_words = True
            if level > OWN:
                self.level = max(level - _FADE, OWN)


def _describes_a_noun(claim: Claim, clause: int) -> bool:
    """In 클릭 수는 *8만 통*을 보낸 A가, the topic belongs to the main clause and not to the number."""
    return claim.sentence.grammar.MARKER_FOLLOWS and any(
        word.is_word and word.clause == clause and modifies_noun(word.text) and word.tags.isdisjoint(_MAIN_CLAUSE)
        for word in claim.after(2)
    )


def words_after(claim: Claim) -> Weighed:
    own, weighed, contested = _rest_of_clause(claim)
    noun_follows = claim.sentence.grammar.NOUN_FOLLOWS_NUMBER
    # 2,700 W *of continuous output*, though not "5 of *the top* 10"
    described = bool(own) and own[0].text in PARTITIVE and not (contested and "STOP" not in own[-1].tags)
    words = 0
    for token in own:
        described = described and (not words or "STOP" not in token.tags)
        if token.counted:
            weight = TIED if words < 2 else FULL
        elif noun_follows:
            weight = _ADJACENT if described and words < 3 else _where_nouns_follow(words, contested)
        else:
            weight = _where_verbs_follow(words, contested)
        weighed.append((token, weight))
        if words < 2 and weight < _ADJACENT and (operations := token.tags & OPERATIONS):  # 1,700원 *오른* 7만 원
            cue = Token(token.start, token.end, "", False, operations, cell=token.cell, against=token.against)
            weighed.append((cue, _ADJACENT))
        words += token.is_content
    return weighed


def _rest_of_clause(claim: Claim) -> tuple[list[Token], Weighed, bool]:
    """The words up to the clause's end, those beyond with their weights, and whether a number cut the clause short."""
    clause, cell = claim.sentence.tokens[claim.last].clause, claim.token.cell
    own: list[Token] = []
    beyond: Weighed = []
    contested = False
    for token in claim.after(REACH - 1):
        if token.cell != cell:
            break
        if contested or token.clause != clause:
            if token.tags and not token.counted:
                beyond.append((token, _LOOSE if token.aside and not own else CONTEXT))
        elif token.is_quantity:
            contested = True
        elif token.tags:
            own.append(token)
    return own, beyond, contested


def _where_nouns_follow(words_between: int, contested: bool) -> float:
    if not words_between:
        return _TRAILING if contested else _ADJACENT
    return _LOOSE if contested or words_between > 3 else _TRAILING


def _where_verbs_follow(words_between: int, contested: bool) -> float:
    if contested:
        return CONTEXT if words_between else _LOOSE
    return _CONTINUED if words_between < 3 else NEAR
