"""Rows that hold other rows with no word that says so: a province above its cities, all people above men and women."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from speakable.tables.totals.entries import Entry, added, by_label, rows_of
from speakable.tables.totals.labels import without_code

Levels = dict[int, int]  # the index of each row that holds others, and how many levels are under it

_LEAST_ODDS, _LEAST_ODDS_IN_ALL = 100, 1000  # against one sum, and all of them, matching by chance
_MOST_TRIED = 3  # columns in which sums are looked for


def containers(entries: Sequence[Entry], texts: Sequence[int]) -> dict[Entry, int]:
    """The rows that hold others, with their levels. Rows are tried one by one, and added up by each column's labels."""
    if not entries or not entries[0].sums:
        return {}
    for groups, names in _views(entries, texts):
        sums = [group[0].sums if len(group) == 1 else tuple(added(group)) for group in groups]
        if levels := (_by_names(names, sums) if names else _by_sums_either_way(sums)):
            return {entry: level for index, level in levels.items() for entry in groups[index]}
    return {}


def towers(entries: Sequence[Entry], texts: Sequence[int]) -> bool:
    """Whether the first label of a column has rows far larger than any other has, as a whole above its parts does."""
    for groups in (list(by_label(entries, column).values()) for column in texts):
        if 2 < len(groups) <= len(entries) // 2:
            means = ([total / rows_of(group) for total in added(group)] for group in groups)
            votes = [first > 2 * max(rest) > 0 for first, *rest in zip(*means, strict=True)]
            if sum(votes) * 2 > len(votes):
                return True
    return False


def _views(entries: Sequence[Entry], texts: Sequence[int]) -> Iterator[tuple[list[list[Entry]], list[str]]]:
    labelled = [found for column in texts if len(found := by_label(entries, column)) > 2]
    yield from ((list(found.values()), list(found)) for found in labelled)
    if labelled:
        yield [[entry] for entry in entries], []
    yield from ((list(found.values()), []) for found in labelled if len(found) * 2 <= len(entries))


def _by_names(names: list[str], sums: list[tuple[float, ...]]) -> Levels:
    """A name opens the names under it ("가람시", "가람시 동구"), and most such rows are the sum of those."""
    if not any(_is_under(name, above) for above, name in pairwise(names)):
        return {}
    children: dict[int, list[int]] = {}
    path: list[int] = []
    for index, name in enumerate(names):
        while path and not _is_under(name, names[path[-1]]):
            path.pop()
        if path:
            children.setdefault(path[-1], []).append(index)
        path.append(index)

    def adds_up(parent: int, column: int) -> bool:
        whole = sum(sums[child][column] for child in children[parent])
        return whole != 0 and math.isclose(sums[parent][column], whole, rel_tol=0.002)

    branching = [parent for parent, under in children.items() if len(under) > 1]
    if not any(sum(adds_up(at, column) for at in branching) * 2 > len(branching) for column in range(len(sums[0]))):
        return {}
    levels: Levels = {}
    for parent in sorted(children, reverse=True):
        levels[parent] = 1 + max(levels.get(child, 0) for child in children[parent])
    return levels


def _is_under(name: str, above: str) -> bool:
    if name[:1] != above[:1]:
        return False
    stem = without_code(above)
    return bool(stem) and name.startswith(stem) and name[len(stem) : len(stem) + 1] in (" ", "/", ">", ":")


def _by_sums_either_way(sums: list[tuple[float, ...]]) -> Levels:
    columns = list(zip(*sums, strict=True))
    steps = [_step(values) for values in columns]
    # Sums of values that repeat, as prices do, match too easily.
    usable = [at for at, values in enumerate(columns) if min(values) >= 0 and len(set(values)) * 2 > len(values)]
    for column in sorted(usable, key=lambda at: -max(columns[at]) / steps[at])[:_MOST_TRIED]:
        for order in (range(len(sums) - 1, -1, -1), range(len(sums))):
            if levels := _by_sums(sums, order, column, steps):
                return levels
    return {}


def _by_sums(sums: list[tuple[float, ...]], order: range, column: int, steps: list[float]) -> Levels:
    """Each row that is the sum of the rows passed just before it takes their place. Most rows must be so taken."""
    passed: list[int] = []
    running = [0.0]  # of `column`, before each of the rows in `passed`, and after the last
    levels: Levels = {}
    all_odds = 1.0
    for index in order:
        value = sums[index][column]
        start = bisect_left(running, running[-1] - value)
        for first in (start, start - 1) if value else ():
            count = len(passed) - first
            near = first >= 0 and abs(running[-1] - running[first] - value) <= _slack(count, steps[column])
            odds = _odds(sums[index], [sums[at] for at in passed[first:]], steps) if near and count > 1 else 0
            if odds >= _LEAST_ODDS:
                all_odds *= odds
                levels[index] = 1 + max(levels.get(at, 0) for at in passed[first:])
                del passed[first:], running[first + 1 :]
                break
        passed.append(index)
        running.append(running[-1] + value)
    untouched = sum(index not in levels for index in passed)
    return levels if untouched * 3 <= len(sums) and all_odds >= _LEAST_ODDS_IN_ALL else {}


def _odds(whole: tuple[float, ...], parts: list[tuple[float, ...]], steps: list[float]) -> float:
    """How unlikely it is that these parts add up to the whole by chance, over the columns in which they do."""
    odds = 1.0
    for said, values, step in zip(whole, zip(*parts, strict=True), steps, strict=True):
        gap, given = abs(said - sum(values)), sum(map(bool, values))
        if given > 1 and gap <= _slack(len(parts), step):
            odds *= max(1, abs(said) / given / (step + 2 * gap))
    return odds


def _slack(parts: int, step: float) -> float:
    """How far from their total rounded parts may add up."""
    return step * (0.01 + int(math.sqrt(max(0, parts - 1))))


def _step(values: Sequence[float]) -> float:
    """The largest amount that all the values are multiples of, down to a ten-thousandth."""
    return (math.gcd(*(round(value * 10_000) for value in values if abs(value) < 1e300)) or 1) / 10_000
