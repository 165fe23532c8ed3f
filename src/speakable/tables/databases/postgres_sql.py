"""Our queries in PostgreSQL's dialect: sqlglot's translation, and the few things that it leaves."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers

from speakable.tables.translated import parsed

_NUMBER = r"^[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?$"
_TIME_PARTS = {  # a strptime code: PostgreSQL's, and what it accepts without an error
    "Y": ("YYYY", "[0-9]{4}"),
    "y": ("YY", "[0-9]{2}"),
    "I": ("HH12", "(?:0?[1-9]|1[0-2])"),
    "p": ("AM", "[AaPp][Mm]"),
    "m": ("MM", "(?:0?[1-9]|1[0-2])"),
    "d": ("DD", "(?:0?[1-9]|[12][0-9]|3[01])"),
    "H": ("HH24", "(?:[01]?[0-9]|2[0-3])"),
    "M": ("MI", "[0-5]?[0-9]"),
    "S": ("SS", "[0-5]?[0-9]"),
    "f": ("US", "[0-9]{1,6}"),
    "b": ("Mon", "[A-Za-z]{3}"),
    "B": ("FMMonth", "(?:[A-Za-z]{4,9}|May)"),
}


def is_one_statement(text: str) -> bool:
    try:
        return all(token.token_type != sqlglot.TokenType.SEMICOLON for token in sqlglot.tokenize(text, read="postgres"))
    except sqlglot.errors.SqlglotError:
        return False


def translated(query: str, views: Mapping[str, str]) -> str:
    """`views` has PostgreSQL's own SQL for names that the query selects from."""
    tree = normalize_identifiers(parsed(query)[0], dialect="duckdb")  # where a name's case never counts
    aliases = (exp.TableAlias(this=exp.to_identifier(f"__q{number}")) for number in count())
    for node in reversed(list(tree.bfs())):  # what is inside a node is rewritten before it
        if isinstance(node, exp.Table) and node.name in views:
            node.replace(exp.Subquery(this=exp.Var(this=views[node.name]), alias=next(aliases)))
        elif isinstance(node, exp.Subquery) and isinstance(node.parent, exp.From) and not node.alias:
            node.set("alias", next(aliases))
        elif (rewritten := _rewritten(node)) is not None:
            node.replace(rewritten)
    return str(tree.sql("postgres", identify=True))


def _rewritten(node: Any) -> Any:
    name = node.name.lower() if isinstance(node, exp.Anonymous) else ""
    if name == "nfc_normalize":
        return _call("normalize", *node.expressions)
    if name == "try_strptime":
        text, written = node.expressions
        first, *rest = written.name.split("%")
        pattern = re.escape(first) + "".join(_TIME_PARTS[part[0]][1] + re.escape(part[1:]) for part in rest)
        codes = "".join(_TIME_PARTS[part[0]][0] + (f'"{part[1:]}"' if part[1:] else "") for part in rest)
        return _call("to_timestamp", _matched(text, f"^{pattern}$"), exp.convert(codes))
    if isinstance(node, exp.TryCast) and node.to.is_type("boolean", *exp.DataType.NUMERIC_TYPES):
        valid = "(?i)^(?:true|false)$" if node.to.is_type("boolean") else _NUMBER
        return exp.Cast(this=_matched(exp.cast(node.this, "text"), valid), to=node.to)
    if isinstance(node, exp.RegexpExtract) and node.text("group") == "0":
        return _call("coalesce", _matched(node.this, f"({node.expression.name})"), exp.convert(""))
    if isinstance(node, exp.Round):  # it has none with digits for a float
        node.set("this", exp.cast(node.this, "decimal"))
    if isinstance(node, exp.Quarter | exp.Week | exp.Hour | exp.Minute):
        return _call("date_part", exp.convert(node.key), node.this)
    if isinstance(node, exp.Contains):
        return exp.paren(exp.GT(this=_call("strpos", node.this, node.expression), expression=exp.convert(0)))
    if isinstance(node, exp.RegexpLike):
        return exp.paren(exp.RegexpLike(this=exp.paren(node.this), expression=node.expression))
    return None


def _matched(text: Any, pattern: str) -> Any:
    """The part of a text that fits, or NULL."""
    return _call("substring", text, exp.convert(pattern))


def _call(name: str, *arguments: Any) -> Any:
    return exp.Anonymous(this=name, expressions=list(arguments))
