"""Voice: clips on their way, spoken messages with their corrections, and who may speak."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    """Add two tables, and columns that leave every earlier session and assignment typed."""
    texts = ("workspace", "channel", "thread", "author", "platform_id", "clip_ids", "language")
    op.create_table(
        "clips",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column(
            "session_id", sa.Text(), sa.ForeignKey("sessions.id", ondelete="CASCADE"), index=True
        ),
        *(sa.Column(name, sa.Text(), nullable=False) for name in (*texts, "model")),
        sa.Column("at", _MOMENT, nullable=False),
    )
    op.create_table(
        "text_only",
        sa.Column("platform", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.Text(), primary_key=True),
    )
    for table, flag in (
        ("sessions", "replies_aloud"),
        ("messages", "is_aloud"),
        ("grants", "may_speak_or_type"),
    ):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("sessions", sa.Column("speech_model", sa.Text()))
    op.add_column("sessions", sa.Column("last_look_until", _MOMENT))
    op.add_column("messages", sa.Column("earlier_texts", sa.Text()))
    op.add_column("outbox", sa.Column("message_id", sa.Integer()))
    op.add_column(
        "assignments", sa.Column("speech", sa.Text(), nullable=False, server_default="allowed")
    )
    # An exam that was set as a typed one must not change under its students.
    op.execute("UPDATE assignments SET speech = 'forbidden'")
