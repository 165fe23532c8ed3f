"""One sentence, line or table row, cut into clauses."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from types import ModuleType

from speakable.checking.text.tokens import DIRECTIONS, Token, fold_mentions, tokenize
from speakable.language import may_hold_number, read, table
from speakable.values.mention import Mention

_BREAKS = frozenset(",;—•·\n")
_DASHES = frozenset("-–")
_OPENING, _CLOSING = frozenset("([{（"), frozenset(")]}）")
_PHRASE_MARKS = _BREAKS | {"|", ":"}
_COMPARED_REACH = 7  # tokens
_LONGEST_SENTENCE = 1000  # characters


def is_row(text: str) -> bool:
    return text.lstrip().startswith("|") or text.count(" | ") > 1


@lru_cache(maxsize=256)
def mentions_in(text: str, locale: str) -> list[Mention]:
    """An answer's sentence is read again as evidence for the next, and a question once for each answer to it."""
    return read(text, locale) if may_hold_number(text) else []


class Sentence:
    __slots__ = ("grammar", "is_row", "locale", "numbered", "numbers", "text", "tokens")

    def __init__(
        self, text: str, locale: str, tokens: list[Token] | None = None, mentions: list[Mention] | None = None
    ) -> None:
        self.text, self.locale, self.is_row = text, locale, is_row(text)
        self.grammar: ModuleType = table(locale, "cues")
        self.tokens = tokenize(text) if tokens is None else tokens
        if mentions := mentions_in(text, locale) if mentions is None else mentions:
            self.tokens = fold_mentions(self.tokens, mentions, text)
        self.numbers = [index for index, token in enumerate(self.tokens) if token.mention]
        self._cut_clauses()
        self.numbered = {self.tokens[index].clause for index in self.numbers if self.tokens[index].is_quantity}

    def _cut_clauses(self) -> None:
        tokens, marker_follows = self.tokens, self.grammar.MARKER_FOLLOWS
        clause = latest = cell = 0
        interrupted: list[int] = []
        ends = False
        for index, token in enumerate(tokens):
            text, tags = token.text, token.tags
            if ends:
                clause = latest = latest + 1
                ends = False
            if token.is_word:
                if ("BREAK" in tags or "AND" in tags) and not self._joins_a_range(index):
                    ends = marker_follows
                    clause = latest = clause if ends else latest + 1
                if "THAN" in tags or ("AGAINST" in tags and index and self._follows_a_gap(index)):
                    self._mark_compared(index)
                elif (
                    "EXCEEDS" in tags
                    and index > 1
                    and tokens[index - 2].text.endswith(table(self.locale, "hedges").OBJECT_ENDINGS)
                ):
                    self._mark_compared(index - 2)  # 예산을 12만 원 넘어요
                elif "SHORT" in tags and marker_follows:
                    self._mark_goal(index)
                elif "OUTDOES" in tags and any("BY" in t.tags for t in tokens[index + 2 : index + _COMPARED_REACH]):
                    self._mark_compared(index)  # "leads the Otters by 4"
                    token.tags |= {"UP"} if "DOWN" not in tags else {"DOWN"}
                elif "OUTDOES" in tags:  # in "Ames beat Boyd with 52%", the share is not Boyd's
                    for word in takewhile(self._is_capitalised, tokens[index + 1 : index + _COMPARED_REACH]):
                        word.compared = True
            elif token.mention and token.mention.unit in ("times", "ratio"):
                self._mark_multiplied(index)
            elif text == "|":
                cell += 1
                ends, interrupted = True, []
            elif text in _OPENING:
                interrupted.append(clause)
                clause = latest = latest + 1
            elif text in _CLOSING and interrupted:
                token.outer = interrupted[-1]
                token.clause, token.cell, clause = clause, cell, interrupted.pop()
                continue
            elif text in _BREAKS or (text in _DASHES and self._stands_apart(index)):
                ends = not self._joins_a_range(index)
            token.clause, token.cell = clause, cell
            if interrupted:
                token.outer = interrupted[-1]

    def _is_capitalised(self, token: Token) -> bool:
        return self.text[token.start].isupper() or token.text == "."

    def _joins_a_range(self, index: int) -> bool:
        """As the "and" of "between 3 and 5" does."""
        following = self.tokens[index + 1].mention if index + 1 < len(self.tokens) else None
        return following is not None and following.link is not None

    def _stands_apart(self, index: int) -> bool:
        """Whether a dash parts two phrases. Between two amounts it is a minus."""
        token, around = self.tokens[index], self.tokens[max(index - 1, 0) : index + 2 : 2]
        return self.text[token.start - 1 : token.end + 1] == f" {token.text} " and not all(t.mention for t in around)

    def _follows_a_gap(self, index: int) -> bool:
        """ "$40 below the list price" compares, and "the table below" doesn't."""
        is_for_each = index > 2 and not self.tokens[index - 2].tags.isdisjoint(("ONE", "PER"))  # $40 a month below
        before = self.tokens[max(index - 2 - is_for_each, 0) : index]
        word, last = self.tokens[index], self.tokens[index - 1].mention
        has_moved = any(token.tags & DIRECTIONS for token in before[:1]) or (last and last.unit == "percent")
        if "EQUATIVE" in word.tags and not before[-1].tags.isdisjoint(DIRECTIONS):  # $40 short of the goal
            return before[0].is_quantity or self.tokens[max(index - 3, 0)].is_quantity
        if last and last.when and last.other and "LEADING" in word.tags:  # 8:25 behind the winner
            return True
        is_weak = not word.tags.isdisjoint(("YEAR_AGO", "offpeak")) or (
            "STOP" in word.tags and not ("FROM" in word.tags and has_moved)
        )
        return not is_weak and any(token.is_quantity for token in before)

    def _mark_multiplied(self, index: int) -> None:
        """ "Twice as many as the Ridge", "half of the Ridge's" and "한빛의 3배" compare too."""
        tokens = self.tokens
        if self.grammar.MARKER_FOLLOWS:
            if index and "OF" in tokens[index - 1].tags:
                self._mark_compared(index - 1)
            return
        marks = [place for place in range(index + 1, min(index + 6, len(tokens))) if "EQUATIVE" in tokens[place].tags]
        if marks:
            self._mark_compared(marks[-1])

    def _mark_goal(self, index: int) -> None:
        """In "40만 원까지 5만 원이 부족하다", the gap is measured from the goal, and ends no change."""
        gap = next((place for place in (index - 1, index - 2) if place > 0 and self.tokens[place].is_quantity), 0)
        if gap and self.tokens[gap - 1].text.endswith(self.grammar.GOAL_ENDINGS):
            self._mark_compared(gap - 1)

    def _mark_compared(self, index: int) -> None:
        tokens = self.tokens
        if self.grammar.MARKER_FOLLOWS:
            tokens[index].compared = True
            depth, is_a_clause = 0, tokens[index].text.startswith(self.grammar.CLAUSE_NOUNS)
            for token in tokens[max(index - 2, 0) : index] if is_a_clause else ():  # 공항에서 바꾸는 것보다
                token.compared = True
            for token in () if is_a_clause else reversed(tokens[max(index - _COMPARED_REACH, 0) : index]):
                depth += (token.text in _CLOSING) - (token.text in _OPENING)
                if depth < 0 or token.text in _PHRASE_MARKS or not token.tags.isdisjoint(("TOPIC", "BREAK")):
                    break
                if token.is_word and token.text.endswith(self.grammar.PHRASE_ENDS):
                    break
                token.compared = True
            return
        for token in tokens[index + 1 : index + 1 + _COMPARED_REACH]:
            if token.text in _PHRASE_MARKS or not token.tags.isdisjoint(("BREAK", "BY")):
                break
            if "TOWARDS" in token.tags and token is not tokens[index + 1]:  # up 3% from May to $5
                break
            token.compared = True


def cut_long(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A sentence, in parts where it is overlong, which keeps the work on it linear."""
    while end - start > _LONGEST_SENTENCE:
        window = text[start : start + _LONGEST_SENTENCE]
        # After a comma and a space if it has one, so that no number is split.
        cuts = (place + len(mark) for mark in (", ", "; ", " ") if (place := window.rfind(mark)) > 0)
        yield start, (start := start + next(cuts, len(window)))
    yield start, end
