"""The links of shared clubs. Their edits are kept as a pad's are."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "club_links",
        sa.Column("key", sa.String(24), primary_key=True),
        sa.Column("club_id", sa.String(24), nullable=False, index=True),
        sa.Column("role", sa.String(16), nullable=False),
    )
