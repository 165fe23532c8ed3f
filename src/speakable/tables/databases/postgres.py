"""The same queries, run in PostgreSQL. Only their results travel."""

import re
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from decimal import Decimal
from typing import Any
from urllib.parse import unquote

from speakable.errors import SpeakableError
from speakable.tables import layout, sql
from speakable.tables.databases.choosing import chosen
from speakable.tables.engine import DuckDB, EngineError, Row
from speakable.tables.frames import typed_source
from speakable.tables.options import Options
from speakable.tables.source import Source, csv_relation, spool

_NEEDS_EXTRA = "PostgreSQL needs an extra: pip install 'speakable[postgres]'"

try:
    from speakable.tables.databases.postgres_sql import is_one_statement, translated
    from speakable.tables.translated import confined
except ImportError:
    raise SpeakableError(_NEEDS_EXTRA) from None

_MOST_GROUPS = 250_000  # that are fetched; more stay in the database
_SOURCE, _GROUPS = "__source", "__groups"
_IDLE = 0  # libpq's status of a connection that is in no transaction
_TYPES = {  # by their fixed numbers
    **dict.fromkeys((20, 21, 23, 700, 701, 1700), "DECIMAL"),
    1184: "TIMESTAMP WITH TIME ZONE",
}
_SETTINGS = (  # each lasts until the transaction or savepoint is rolled back
    "SET LOCAL transaction_read_only = on; SET LOCAL standard_conforming_strings = on; SET LOCAL DateStyle = ISO; "
    "SET LOCAL extra_float_digits = 1; SET LOCAL TimeZone = 'UTC'; SET LOCAL jit = off; SET LOCAL work_mem = '64MB'"
)
_TABLES = (
    "SELECT nspname, relname FROM pg_class AS c JOIN pg_namespace AS n ON n.oid = relnamespace "
    "WHERE relkind IN ('r', 'v', 'm', 'p', 'f') AND NOT relispartition AND NOT pg_is_other_temp_schema(n.oid) "
    "AND nspname NOT IN ('pg_catalog', 'information_schema') ORDER BY NOT pg_table_is_visible(c.oid), relname"
)


def open_url(url: str, name: str, local: DuckDB, options: Options) -> Source:
    try:
        import psycopg
    except ImportError:
        raise SpeakableError(_NEEDS_EXTRA) from None
    address = url.partition("://")[2]
    # Otherwise a piece of the password would be taken for the host, looked up, and named in the error.
    if not re.fullmatch(r"(?:[^@/]*@)?[^@?]*(?:\?(?:\w+=[^&]*&?)*)?", address):
        raise SpeakableError(f"{name}: not a URL that can be read; write @, / and ? in a password as %40, %2F and %3F")
    try:
        waiting: dict[str, Any] = {} if "connect_timeout=" in url else {"connect_timeout": 10}
        connection = psycopg.connect(f"postgresql://{address}", autocommit=True, **waiting)
    except (psycopg.Error, UnicodeError) as error:
        cause = str(error).partition("\n")[0]
        for found in re.finditer(r"^[^:@/]*:([^@]+)@|password=([^&]+)", address):
            password = found[1] or found[2]
            cause = cause.replace(password, "***").replace(unquote(password), "***")
        raise SpeakableError(f"{name}: {' '.join(cause.split())[:300]}; check the URL and the server") from None
    local.on_close.append(weakref.finalize(local, connection.close))
    return open_postgres(connection, name, local, options)


def open_postgres(connection: Any, name: str, local: DuckDB, options: Options) -> Source:
    """`connection` is psycopg's, of version 3 or 2."""
    engine = Postgres(connection, local)
    rows = chosen(options, engine.run(_TABLES)[0], name)
    if not is_one_statement(rows):
        raise EngineError("the query is not one SELECT")
    described = engine.run(f"SELECT * FROM {rows} AS given LIMIT 0")[1]
    types = [(column[0], _TYPES.get(column[1], "")) for column in described]
    zone = options.timezone or "UTC"
    raws = list(map(sql.raw, range(len(types))))
    cells = [
        f"{raw} AT TIME ZONE {sql.literal(zone)}" if "ZONE" in kind else raw
        for raw, (_, kind) in zip(raws, types, strict=True)
    ]
    # Under "C", text is ordered and compared by its characters, as in our engine.
    texts = [f'CAST({cell} AS text) COLLATE "C" AS {raw}' for cell, raw in zip(cells, raws, strict=True)]
    engine.views[_SOURCE] = f"SELECT {', '.join(texts)} FROM {rows} AS given({', '.join(raws)})"
    sample = engine.fetch(f"SELECT * FROM {_SOURCE} LIMIT {layout.SAMPLE_ROWS}")
    source = typed_source(_SOURCE, name, engine, types, zone, sample=sample)
    source.ordered = False
    return source


class Postgres:
    """A read-only transaction can keep no result. So groups that are few are kept in our engine, and asked there."""

    def __init__(self, connection: Any, local: DuckDB) -> None:
        self.views: dict[str, str] = {}  # PostgreSQL's SQL for the names that our queries select from
        self._connection, self._local = connection, local
        self._groups_are_here = False

    def fetch(self, query: str) -> list[Row]:
        if self._is_local(query):
            return self._local.fetch(query)
        return list(map(_counted, self.run(translated(query, self.views))[0]))

    def stream(self, query: str) -> Iterator[Row]:
        if self._is_local(query):
            yield from self._local.stream(query)
            return
        with self._reading() as cursor:
            cursor.execute(f"DECLARE speakable_rows NO SCROLL CURSOR FOR {translated(query, self.views)}")
            while True:
                cursor.execute("FETCH 10000 FROM speakable_rows")
                if not (rows := cursor.fetchall()):
                    return
                yield from map(_counted, rows)

    def store(self, grouped: str, ungrouped: str) -> str:
        self._groups_are_here = False
        self.views[_GROUPS] = translated(ungrouped, self.views)
        counted = f"SELECT *, count(*) OVER () AS __count FROM ({grouped})"
        with self._reading() as cursor:
            cursor.execute(translated(f"SELECT * FROM ({counted}) WHERE __count <= {_MOST_GROUPS}", self.views))
            if cursor.rowcount > 0:
                names = [column[0] for column in cursor.description]
                types = {sql.WEIGHT: "BIGINT", sql.SUSPECT: "BOOLEAN"}
                cells = [
                    f"CAST({sql.raw(at)} AS {types.get(name, 'VARCHAR')}) AS {name}" for at, name in enumerate(names)
                ]
                query = f"SELECT {', '.join(cells)} FROM {csv_relation(spool(cursor, self._local), len(names))}"
                self._local.store(query, query)
                self._groups_are_here = True
        return _GROUPS

    def expression(self, text: str) -> str:
        return confined(text, "PostgreSQL")

    def widened(self, number: str, digits: int, scale: int) -> str:
        return self._local.widened(number, digits, scale)

    def close(self) -> None:
        self._local.close()

    def run(self, query: str) -> tuple[list[Row], Any]:
        """The rows and the description of a query in PostgreSQL's own SQL."""
        with self._reading() as cursor:
            cursor.execute(query)
            return cursor.fetchall(), cursor.description

    def _is_local(self, query: str) -> bool:
        return self._groups_are_here and f"FROM {_SOURCE}" not in query

    @contextmanager
    def _reading(self) -> Iterator[Any]:
        """A cursor that can't write. Afterwards the connection is as it was, in its transaction or in none."""
        connection = self._connection
        try:
            with closing(_plain_cursor(connection)) as cursor:
                idle = connection.info.transaction_status == _IDLE
                if not idle or connection.autocommit:
                    cursor.execute("BEGIN" if idle else "SAVEPOINT speakable")
                try:
                    cursor.execute(_SETTINGS)
                    yield cursor
                finally:
                    with suppress(connection.OperationalError, connection.InterfaceError):  # it is lost
                        if idle and not connection.autocommit:
                            connection.rollback()
                        else:
                            cursor.execute("ROLLBACK" if idle else "ROLLBACK TO speakable; RELEASE speakable")
        except connection.Error as error:
            raise EngineError(str(error).partition("\n")[0][:300]) from None


def _plain_cursor(connection: Any) -> Any:
    """One that gives tuples, whatever the caller's own give."""
    if hasattr(connection, "row_factory"):
        from psycopg.rows import tuple_row

        return connection.cursor(row_factory=tuple_row)
    from psycopg2.extensions import cursor

    return connection.cursor(cursor_factory=cursor)


def _counted(row: Row) -> Row:
    """PostgreSQL gives a sum of counts as a decimal."""
    return tuple(int(cell) if type(cell) is Decimal and cell.as_tuple().exponent == 0 else cell for cell in row)
