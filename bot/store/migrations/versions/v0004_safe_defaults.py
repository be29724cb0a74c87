"""What a real class needs stored: confirmed claims, exported marks, and checks for distress."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Change the tables, subject by subject."""
    _outages()
    _claims()
    _places()
    _assessed_work()
    _erasure()
    _messages()


def _outages() -> None:
    """Grading that waits for a model to be mended."""


def _claims() -> None:
    """Roster claims."""


def _places() -> None:
    """Where people are reached."""


def _assessed_work() -> None:
    """Assignments and their review."""
    op.add_column(
        "assignments", sa.Column("feedback", sa.Text(), nullable=False, server_default="review")
    )
    op.execute(
        """
        UPDATE assignments SET feedback = (SELECT feedback FROM classes WHERE id = class_id)
        WHERE NOT hides_scheme AND grader <> 'trial-1'
        """
    )
    op.add_column("grants", sa.Column("teacher_id", sa.Text()))
    op.add_column("grants", sa.Column("version", sa.Integer(), nullable=False, server_default="1"))


def _erasure() -> None:
    """What outlives an erasure. No earlier export was noted, so every mark counts as unexported."""

    def parent(table: str) -> sa.ForeignKey:
        return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")

    op.create_table(
        "exported_marks",
        sa.Column("assignment_id", sa.Text(), parent("assignments"), primary_key=True),
        sa.Column("student_id", sa.Text(), primary_key=True),
        sa.Column("mark", sa.Double()),
        sa.Column("result", sa.Text()),
    )
    op.create_table(
        "kept_marks",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("assignment_id", sa.Text(), parent("assignments"), nullable=False, index=True),
        sa.Column("student_id", sa.Text(), nullable=False),
        sa.Column("standing", sa.Text(), nullable=False),
        sa.Column("mark", sa.Double()),
        sa.Column("result", sa.Text()),
        sa.Column("is_exported", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "erased_use",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("workspace", sa.Text(), nullable=False),
        sa.Column("student_id", sa.Text(), nullable=False, index=True),
        sa.Column("class_id", sa.Text(), parent("classes")),
        sa.Column("sessions", sa.Integer(), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )


def _messages() -> None:
    """The state of a student's message."""
