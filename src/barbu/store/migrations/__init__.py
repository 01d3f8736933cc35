"""The database's layouts, one after another."""

from sqlalchemy import Connection, inspect, text

REVISION = text("SELECT version_num FROM alembic_version")


def revision_of(connection: Connection) -> str | None:
    revision: str | None = connection.scalar(REVISION) if inspect(connection).has_table("alembic_version") else None
    return revision


def migrate(connection: Connection, revision: str) -> None:
    # Imported late, since most starts find the database up to date.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "barbu.store:migrations")
    command.upgrade(config, revision)
