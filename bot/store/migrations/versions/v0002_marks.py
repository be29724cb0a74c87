"""Settled blanks, an assignment's terms for blanks and its mark scheme, and calibrations."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Add the columns and the table, and queue the attempts that now have no mark."""
    op.add_column("decisions", sa.Column("settlement", sa.Text()))
    op.add_column(
        "assignments", sa.Column("blanks", sa.Text(), nullable=False, server_default="wait")
    )
    op.add_column(
        "assignments",
        sa.Column("hides_scheme", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "calibrations",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("assignment_id", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("rubric", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("proposal", sa.Text()),
        sa.ForeignKeyConstraint(
            ["assignment_id"],
            ["assignments.id"],
            name="fk_calibrations_assignment_id",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_calibrations"),
        sa.UniqueConstraint("assignment_id", name="uq_calibrations_assignment_id"),
    )
    _flag_unsettled_attempts()


def _flag_unsettled_attempts() -> None:
    connection = op.get_bind()
    decided: dict[str, dict[str, float | None]] = {}
    decisions = "SELECT session_id, criterion, score FROM decisions ORDER BY id"
    for session, criterion, score in connection.execute(sa.text(decisions)):
        decided.setdefault(session, {})[criterion] = score
    attempts = """
        SELECT sessions.id, grades.grader, grades.grade FROM attempts
        JOIN sessions ON sessions.id = attempts.session_id
        JOIN grades ON grades.id = sessions.standing_grade_id
        WHERE attempts.ruling IS NULL OR attempts.ruling
    """
    flags = []
    for session, grader, grade in connection.execute(sa.text(attempts)):
        graded = {each["id"]: each["score"] for each in json.loads(grade)["criteria"]}
        theirs = decided.get(session, {})
        if None in (graded | theirs).values():
            flags.append({"session": session, "concern": "unsettled"})
        if grader == "trial-1" and any(graded[each] is not None for each in graded - theirs.keys()):
            flags.append({"session": session, "concern": "trial_scores"})
    if flags:
        insert = (
            "INSERT INTO flags (session_id, concern, criterion) VALUES (:session, :concern, '')"
        )
        connection.execute(sa.text(insert), flags)
