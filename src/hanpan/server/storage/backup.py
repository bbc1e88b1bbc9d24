"""Copying a whole database, as it stands at one moment, into another: a file or an empty database."""

import secrets
import sqlite3
from pathlib import Path

import sqlalchemy as sa

from hanpan.core.refusal import Unreadable, refuse
from hanpan.server.storage.database import (
    cause_of,
    connect,
    is_empty,
    newest_revision,
    open_database,
    revision_of,
    shown,
)

_ROWS_AT_ONCE = 2000


def copy_database(source: sa.URL, target: sa.URL) -> int:
    """Returns the number of rows. The source is only read, and a file appears only when it is whole."""
    if is_empty(source):
        raise Unreadable(refuse("database_missing", database=shown(source)))
    if target.drivername != "sqlite":
        if not is_empty(target):
            raise Unreadable(refuse("database_not_empty", database=shown(target)))
        return _copy(source, target)
    file = Path(str(target.database))
    if file.exists():
        raise Unreadable(refuse("backup_exists", file=str(file)))
    draft = file.with_name(f"{file.name}.{secrets.token_hex(4)}.part")
    try:
        rows = _copy(source, target.set(database=str(draft)))
        draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)
    return rows


def _copy(source: sa.URL, target: sa.URL) -> int:
    reader = connect(source)
    if source.drivername != "sqlite":
        reader.update_execution_options(isolation_level="REPEATABLE READ")
    writer = open_database(target)
    try:
        with reader.begin() as reading, writer.begin() as writing:
            if revision_of(reading) != newest_revision():
                raise Unreadable(refuse("backup_other_version", database=shown(source)))
            layout = sa.MetaData()
            layout.reflect(writing)
            kept = [table for table in layout.sorted_tables if table.name != "alembic_version"]
            return sum(_copy_table(table, reading, writing) for table in kept)
    except (sa.exc.SQLAlchemyError, sqlite3.Error) as error:
        raise Unreadable(refuse("backup_failed", cause=cause_of(error))) from None
    finally:
        reader.dispose()
        writer.dispose()


def _copy_table(table: sa.Table, reading: sa.Connection, writing: sa.Connection) -> int:
    copied = 0
    for rows in reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE)).partitions():
        writing.execute(table.insert(), [row._asdict() for row in rows])
        copied += len(rows)
    return copied
