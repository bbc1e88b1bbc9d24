"""Tables that their hosts list as open."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("listed_at", sa.Double))
    op.create_index("ix_tables_listed_at", "tables", ["listed_at"])
