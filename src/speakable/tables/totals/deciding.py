"""What becomes of a table's totals and containing rows, as SQL on its rows."""

from typing import NamedTuple

from speakable.tables import sql
from speakable.tables.mixing import Mix
from speakable.tables.source import Source
from speakable.tables.totals import entries, labels, nested
from speakable.tables.totals.entries import Entry, MarkOf


class Decision(NamedTuple):
    rows: str | None  # SQL for the rows that are kept, where any are left out
    overlap: Mix | None  # where rows that are kept hold one another


def may_nest(source: Source, row_count: int, mark_of: MarkOf) -> bool:
    """Whether the first rows hold one another, or some of them may hold rows further down."""
    first, texts = entries.sampled(source, mark_of), _texts(source)
    unseen = len(first) < row_count <= entries.ONE_BY_ONE
    return bool(nested.containers(first, texts)) or (unseen and nested.towers(first, texts))


def decided(source: Source, row_count: int, drop_all: bool, mark_of: MarkOf) -> Decision:
    """Each decision goes to the source's notes."""
    from speakable.tables.totals.labelled import Judge

    key, cells, found = entries.fetched(source, row_count, mark_of)
    judge = Judge(found, _texts(source), source.name, drop_all)
    judge.run()
    source.notes += judge.notes
    kept, levels, how = judge.kept, judge.levels, judge.overlap
    fix = "choose rows that don't with --where or in the key, or give --totals keep to count them all"
    whole = row_count <= entries.ONE_BY_ONE
    if whole and (holders := nested.containers([entry for entry in kept if entry not in levels], _texts(source))):
        top = max(holders, key=holders.__getitem__)
        how = f"{entries.rows_of(holders):,} row(s), such as {top.shown}, are the sum of others"
        fix = "give --totals drop to leave those out, or --totals keep to count them all"
        if drop_all:
            source.notes.append(f"{how}, and are left out")
            kept = [entry for entry in kept if entry not in holders]
        else:
            levels = {entry: level + max(holders.values()) for entry, level in levels.items()} | holders
    elif judge.doubt:
        source.notes.append(judge.doubt)
    overlap = _overlap(source, cells, levels, f"rows contain one another: {how}; {fix}") if levels else None
    if not whole and len(kept) == len(found) and may_nest(source, row_count, mark_of):  # too many to find them all
        overlap = _overlap(source, cells, {}, f"rows contain one another, as the first ones show; {fix}")
    gone = {entry.key for entry in found} - {entry.key for entry in kept}
    keyed = f"SELECT *, {key} AS __key FROM {source.relation}"
    return Decision(f"(SELECT * FROM ({keyed}) WHERE NOT {sql.one_of('__key', gone)})" if gone else None, overlap)


def _overlap(source: Source, cells: list[str], levels: dict[Entry, int], why: str) -> Mix:
    """Rows on different levels don't mix; with no `levels`, no rows with different labels do."""
    source.notes.append(why)
    positions, amounts = labels.label_columns(source), frozenset(entries.amounts(source))
    if not levels:
        return Mix(sql.joined([sql.raw(at) for at in positions]), tuple(positions), amounts, why)
    by_level: dict[int, set[str]] = {}
    for entry, level in levels.items():
        by_level.setdefault(level, set()).add(entry.written)
    cases = [f"WHEN {sql.one_of(sql.joined(cells), texts)} THEN {level}" for level, texts in by_level.items()]
    return Mix(f"CASE {' '.join(cases)} ELSE 0 END", tuple(positions), amounts, why)


def _texts(source: Source) -> list[int]:
    return [index for index, at in enumerate(labels.label_columns(source)) if at not in source.numeric]
