"""The same queries, run where a Spark DataFrame lives. Only their small results reach the driver."""

import uuid
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from speakable.errors import SpeakableError
from speakable.tables import sql
from speakable.tables.cells import tidy
from speakable.tables.engine import EngineError, Row
from speakable.tables.frames import typed_source, with_text_cells
from speakable.tables.source import Source

try:
    import sqlglot
    from pyspark.errors import PySparkException
    from sqlglot import exp

    from speakable.tables.translated import confined
except ImportError:
    raise SpeakableError("a Spark DataFrame needs an extra: pip install 'speakable[spark]'") from None

_JAVA_TIME = {"Y": "yyyy", "m": "M", "d": "d", "H": "H", "M": "m", "S": "s", "f": "SSSSSS", "b": "MMM", "B": "MMMM"}
_JAVA_TIME |= {"y": "yy", "I": "h", "p": "a"}


def open_spark(frame: Any, name: str) -> Source:
    header = [[tidy(column) for column in frame.columns]]
    frame = frame.toDF(*map(sql.raw, range(len(frame.columns))))
    engine = Spark(frame)
    source = typed_source(with_text_cells(engine.view, frame.dtypes), name, engine, frame.dtypes, header=header)
    source.ordered = False
    return source


class Spark:
    def __init__(self, frame: Any) -> None:
        self.session = frame.sparkSession
        self.view = f"speakable_{uuid.uuid4().hex}"
        self._groups = f"{self.view}_groups"
        frame.createTempView(self.view)
        self._drop_views = weakref.finalize(self, _drop, self.session, [self._groups, self.view])
        self._drop_views.atexit = False

    def fetch(self, query: str) -> list[Row]:
        with _explained():
            return [tuple(row) for row in self._frame(query).collect()]

    def stream(self, query: str) -> Iterator[Row]:
        with _explained():
            yield from map(tuple, self._frame(query).toLocalIterator())

    def store(self, grouped: str, ungrouped: str) -> str:
        with _explained():
            self.session.catalog.dropTempView(self._groups)
            self._frame(grouped).cache().createTempView(self._groups)
        return self._groups

    def expression(self, text: str) -> str:
        return confined(text, "Spark")

    def widened(self, number: str, digits: int, scale: int) -> str:
        return number  # Spark widens a product itself, and would round one of two wide factors

    def close(self) -> None:
        self._drop_views()

    def _frame(self, query: str) -> Any:
        text = sqlglot.parse_one(query, read="duckdb").transform(_for_spark).sql("spark")
        return self.session.sql(text.replace("${", r"$\u007B"))  # Spark would fill ${...} in from its settings


def _for_spark(node: Any) -> Any:
    """Rewrite the few functions that sqlglot doesn't translate."""
    name = node.name.lower() if isinstance(node, exp.Anonymous) else ""
    if name == "nfc_normalize":
        return node.expressions[0].transform(_for_spark)
    if name == "try_strptime":
        text, written = node.expressions
        first, *rest = written.name.split("%")
        java = first + "".join(_JAVA_TIME[part[0]] + (f"'{part[1:]}'" if part[1:] else "") for part in rest)
        return exp.Anonymous(this="try_to_timestamp", expressions=[text.transform(_for_spark), exp.convert(java)])
    if isinstance(node, exp.Window) and isinstance(node.this, exp.RowNumber) and not node.args.get("order"):
        node.set("order", exp.Order(expressions=[exp.Anonymous(this="monotonically_increasing_id")]))
    return node


def _drop(session: Any, views: list[str]) -> None:
    with suppress(Exception):  # the session may have been stopped already
        for view in views:
            session.catalog.dropTempView(view)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (PySparkException, sqlglot.errors.SqlglotError) as error:
        raise EngineError(str(error).partition("\n")[0][:300]) from None
