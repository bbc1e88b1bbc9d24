"""The coach's uploaded games, finished reviews, daily deals and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("uploads", "reviews", "deals"):
        op.create_table(
            name,
            sa.Column("id", sa.String(64), primary_key=True),
            sa.Column("body", sa.Text, nullable=False),
            sa.Column("created", sa.Double, nullable=False, index=True),
        )
