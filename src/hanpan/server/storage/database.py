"""Opening a database: its address, its tables, and bringing it up to date."""

import sqlite3
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import sqlalchemy as sa
from platformdirs import user_data_path

from hanpan.core.refusal import Unreadable, refuse

MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x48616E70616E  # "Hanpan"

metadata = sa.MetaData()

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.Text, nullable=False),
)
"""Every table's log. The key is what stops two servers from both making the next move."""

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(6), unique=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("listed_at", sa.Double, index=True),
)
"""For finding tables. `summary` follows from the log, as it stood at entry `number`."""

players = sa.Table(
    "players",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("table_id", sa.String(32), primary_key=True, index=True),
    sa.Column("seat", sa.Integer, nullable=False),
)


def read_url(text: str | None) -> sa.URL:
    """The address of a database. A bare path is a SQLite file; nothing is the usual one."""
    if text is None:
        text = str(user_data_path("hanpan", appauthor=False) / "hanpan.db")
    try:
        url = sa.make_url(text) if "://" in text else sa.URL.create("sqlite", database=text)
    except (sa.exc.ArgumentError, ValueError):
        raise Unreadable(refuse("bad_database_url")) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise Unreadable(refuse("bad_database_url"))
    return url.set(database=str(Path(str(url.database)).expanduser().absolute()))


def shown(url: sa.URL) -> str:
    """Without any password."""
    if url.drivername == "sqlite":
        return str(url.database)
    return unquote(str(url.set(drivername="postgresql", query={})))


def cause_of(error: Exception) -> str:
    """The database's own first line, which holds neither the statement nor its values."""
    return str(getattr(error, "orig", None) or error).strip().split("\n")[0]


def connect(url: sa.URL, writing: bool = False) -> sa.Engine:
    if url.drivername == "sqlite":
        engine = sa.create_engine(url, connect_args={"timeout": 5}, hide_parameters=True)
        sa.event.listen(engine, "connect", _prepare_sqlite)
        # SQLite waits for another writer only at the start; a reader that turns writer would fail at once.
        begin = "BEGIN IMMEDIATE" if writing else "BEGIN"
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
        return engine
    try:
        return sa.create_engine(url, pool_pre_ping=True, connect_args=POSTGRES_TIMEOUTS, hide_parameters=True)
    except ImportError:
        raise Unreadable(refuse("postgres_extra")) from None


POSTGRES_TIMEOUTS: dict[str, Any] = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # transactions are begun by us, so that they cover reads and migrations
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # a commit also survives a power cut
    connection.execute("PRAGMA fullfsync=ON")  # without which macOS leaves it in the drive's cache


def open_database(url: sa.URL) -> sa.Engine:
    """Create or migrate it, and make sure that it can be written. Raises `Unreadable`."""
    engine = connect(url, writing=True)
    try:
        if url.drivername == "sqlite":
            Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _migrate(connection)
            connection.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))
    except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError) as error:
        engine.dispose()
        raise _unusable(url, error) from None
    return engine


def is_empty(url: sa.URL) -> bool:
    """Whether it holds nothing at all, or is a file that is not there."""
    if url.drivername == "sqlite" and not Path(str(url.database)).exists():
        return True
    engine = connect(url)
    try:
        with engine.connect() as connection:
            names = set(sa.inspect(connection).get_table_names()) - {"alembic_version"}
            return not any(
                connection.scalar(sa.select(1).select_from(sa.table(name)).limit(1)) for name in names
            )
    except (sa.exc.SQLAlchemyError, sqlite3.Error) as error:
        raise _unusable(url, error) from None
    finally:
        engine.dispose()


def _unusable(url: sa.URL, error: Exception) -> Unreadable:
    code = "database_unwritable" if url.drivername == "sqlite" else "database_unreachable"
    return Unreadable(refuse(code, database=shown(url), cause=cause_of(error)))


def _revisions() -> list[str]:
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def newest_revision() -> str:
    return _revisions()[-1]


def revision_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":  # servers that start together take turns
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    revision = revision_of(connection)
    if revision == newest_revision():
        return
    if revision not in (None, *_revisions()):
        raise Unreadable(refuse("database_newer", database=shown(connection.engine.url)))
    from alembic import command, config  # slow to import, and seldom needed

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
