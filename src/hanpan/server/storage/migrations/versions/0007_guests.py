"""What guests' browsers have stored at a tunnel's address."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "guests",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("name", sa.String(20), nullable=False),
        sa.Column("pads", sa.Integer, nullable=False),
        sa.Column("clubs", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("backup", sa.LargeBinary, nullable=False),
    )
