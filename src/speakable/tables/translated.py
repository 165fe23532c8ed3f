"""What the engines that take another dialect share: a user's SQL may read the one table, and nothing else."""

from typing import Any

import sqlglot
from sqlglot import exp

from speakable.tables.engine import EngineError


def parsed(text: str) -> list[Any]:
    try:
        return sqlglot.parse(text, read="duckdb")
    except sqlglot.errors.SqlglotError as error:
        raise EngineError(str(error).partition("\n")[0][:300]) from None


def confined(text: str, engine: str) -> str:
    """One expression, safe to embed. These engines have no sandbox, and functions that sqlglot doesn't know do much."""
    trees = parsed(f"SELECT {text}")
    tree = trees[0]
    clauses = [name for name, value in tree.args.items() if value] if tree else []
    if len(trees) > 1 or not isinstance(tree, exp.Select) or clauses != ["expressions"] or tree.expressions[1:]:
        raise EngineError("not a single expression")
    for node in tree.walk():
        foreign = isinstance(node, exp.Table) and node.sql().split()[0].lower() not in ("data", '"data"')
        unknown = isinstance(node, exp.Anonymous | exp.AnonymousAggFunc | exp.QueryTransform)
        if foreign or unknown or (isinstance(node, exp.Func) and "REFLECT" in node.sql_name()):
            raise EngineError(f"{node.sql()[:60]} is not allowed on {engine}")
    return f"({tree.expressions[0].sql('duckdb', comments=False)})"
