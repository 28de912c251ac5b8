"""The SQLite file, its migrations and every line of SQL."""
