"""Tables in databases. PostgreSQL runs our queries; SQLite and DuckDB, which are in this process, hand over columns."""
