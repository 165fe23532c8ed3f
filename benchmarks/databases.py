"""`speakable recheck` on PostgreSQL beside `pandas.read_sql`: 19 figures, whole process, 5 million rows.

.ci/postgres PYTHON benchmarks/databases.py
"""

import os
import shutil
import tempfile
from pathlib import Path

import psycopg
import recheck

ROWS, PAIRS = 5_000_000, 3
READ = 'import sqlalchemy\norders = pd.read_sql("SELECT * FROM orders", sqlalchemy.create_engine(sys.argv[1]))'


def run(url: str, rows: int = ROWS, pairs: int = PAIRS) -> list[dict]:
    with tempfile.TemporaryDirectory() as folder, psycopg.connect(url, autocommit=True) as connection:
        table = Path(folder, "orders.csv")
        recheck.write_orders(table, rows)
        connection.execute("CREATE TABLE orders (order_id text, region text, amount numeric(8, 2), returned text)")
        try:
            with connection.cursor().copy("COPY orders FROM STDIN (FORMAT csv, HEADER)") as copy, table.open() as file:
                shutil.copyfileobj(file, copy)  # a child's peak memory starts from its parent's
            connection.execute("VACUUM ANALYZE orders")
            script = recheck.PANDAS.replace("orders = pd.read_csv(sys.argv[1])", READ)
            result = recheck.compared(url.replace("postgresql:", "postgresql+psycopg:"), script, Path(folder), pairs)
        finally:
            connection.execute("DROP TABLE orders")
    work = f"recheck on PostgreSQL, 19 figures, {rows:,} rows, whole process"
    return [result | {"work": work, "peer": "pandas.read_sql", "target_ratio": 0.5, "target_memory_ratio": 0.1}]


if __name__ == "__main__":
    print(*run(os.environ["SPEAKABLE_POSTGRES"]), sep="\n")
