"""What the web console stores: sign-ins, marking, and the term."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Change the tables, subject by subject."""
    _sign_ins()
    _anonymity()
    _comments()
    _evidence()
    _queue()
    _moderation()
    _usage()
    _term()
    _assignments()
    _report_links()
    _near_pass()


def _sign_ins() -> None:
    """Links into the console, and the browsers that used them."""
    op.create_table(
        "sign_ins",
        sa.Column("token_hash", sa.Text(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("workspace", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Text(), sa.ForeignKey("classes.id", ondelete="CASCADE")),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )


def _anonymity() -> None:
    """Marking without names."""
    op.add_column(
        "assignments",
        sa.Column("anonymous", sa.Boolean(), nullable=False, server_default=sa.false()),
    )


def _comments() -> None:
    """A comment on a whole attempt, and comments that are kept for reuse."""
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "comments",
        sa.Column("session_id", sa.Text(), session, primary_key=True),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("teacher_name", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    classroom = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "reusable_comments",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("class_id", sa.Text(), classroom, nullable=False, index=True),
        sa.Column("rubric_id", sa.Text(), nullable=False),
        sa.Column("criterion", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )


def _evidence() -> None:
    """The quotes that teachers add and strike, and a regrade's results and adoption."""
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "evidence_edits",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("session_id", sa.Text(), session, nullable=False, index=True),
        sa.Column("criterion", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("evidence", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Text(), nullable=False),
        sa.Column("teacher_name", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    for name in ("outcomes", "adopter_id", "adopter_name"):
        op.add_column("regrade_batches", sa.Column(name, sa.Text()))
    op.add_column(
        "decisions",
        sa.Column("is_for_strikes", sa.Boolean(), nullable=False, server_default=sa.false()),
    )


def _queue() -> None:
    """Acceptances that can be undone, and blanks that are being settled."""
    assignment = sa.ForeignKey("assignments.id", ondelete="CASCADE")
    texts = ("blanks", "settlement", "reason", "teacher_id", "teacher_name")
    op.create_table(
        "settlings",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("assignment_id", sa.Text(), assignment, nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("done", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in texts),
    )
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "acceptances",
        sa.Column("session_id", sa.Text(), session, primary_key=True),
        sa.Column("batch_id", sa.Text(), nullable=False, index=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("teacher_id", sa.Text(), nullable=False),
        sa.Column("teacher_name", sa.Text(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
    )


def _moderation() -> None:
    """Second marking, and how far a calibration has come."""
    op.add_column(
        "calibrations", sa.Column("size", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("calibrations", sa.Column("failure", sa.Text()))
    op.add_column("history", sa.Column("in_bulk", sa.Boolean()))
    op.create_table(
        "second_marks",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column(
            "session_id",
            sa.Text(),
            sa.ForeignKey("sessions.id", ondelete="CASCADE"),
            nullable=False,
            unique=True,
        ),
        sa.Column("marker_id", sa.Text(), nullable=False),
        sa.Column("marker_name", sa.Text(), nullable=False),
        sa.Column("marked_at", sa.DateTime(timezone=True)),
        sa.Column("rubric", sa.Text()),
        sa.Column("levels", sa.Text()),
        sa.Column("note", sa.Text(), nullable=False),
    )


def _usage() -> None:
    """What each call cost and was for, and each grade's dropped quotes."""
    op.add_column("spend", sa.Column("assignment_id", sa.Text()))
    op.add_column("spend", sa.Column("dollars", sa.Double()))
    op.add_column("vitals", sa.Column("dropped", sa.Integer(), nullable=False, server_default="0"))
    dropped = (
        "json_extract(vitals, '$.counts.dropped')"
        if op.get_bind().dialect.name == "sqlite"
        else "CAST(CAST(vitals AS json) -> 'counts' ->> 'dropped' AS integer)"
    )
    op.execute(f"UPDATE vitals SET dropped = COALESCE({dropped}, 0) WHERE failed > 0")
    for table in ("spend", "vitals"):
        op.drop_index(f"ix_{table}_class_id_at", table)
    for table, *columns in (
        ("spend", "class_id", "at", "tokens", "dollars"),
        ("spend", "class_id", "assignment_id", "tokens", "dollars"),
        ("vitals", "class_id", "at", "proposed", "failed", "dropped"),
    ):
        op.create_index("_".join(["ix", table, *columns]), table, columns)


def _term() -> None:
    """Weights, groups, and students who are excused from an assignment."""
    op.add_column(
        "assignments", sa.Column("weight", sa.Double(), nullable=False, server_default="1")
    )
    op.add_column("roster", sa.Column("group_name", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "student_groups",
        sa.Column(
            "class_id", sa.Text(), sa.ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("student_id", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
    )
    op.create_table(
        "excusals",
        sa.Column(
            "assignment_id",
            sa.Text(),
            sa.ForeignKey("assignments.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("student_id", sa.Text(), primary_key=True),
        sa.Column("teacher_name", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )


def _assignments() -> None:
    """Opening dates, time limits, reminders and accommodations."""
    moment = sa.DateTime(timezone=True)
    op.add_column("assignments", sa.Column("opens_at", moment))
    op.add_column(
        "assignments",
        sa.Column("is_announced", sa.Boolean(), nullable=False, server_default=sa.true()),
    )
    op.add_column("assignments", sa.Column("minutes", sa.Integer()))
    op.add_column("assignments", sa.Column("remind_hours", sa.Integer()))
    op.add_column("assignments", sa.Column("reminded_to", moment))
    op.add_column("grants", sa.Column("granted_due_at", moment))
    op.add_column(
        "grants", sa.Column("granted_attempts", sa.Integer(), nullable=False, server_default="0")
    )
    op.execute("UPDATE grants SET granted_due_at = due_at, granted_attempts = extra_attempts")
    op.create_table(
        "accommodations",
        sa.Column(
            "class_id", sa.Text(), sa.ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("student_id", sa.Text(), primary_key=True),
        sa.Column("extra_time", sa.Integer(), nullable=False),
        sa.Column("extra_days", sa.Integer(), nullable=False),
        sa.Column("extra_attempts", sa.Integer(), nullable=False),
    )
    op.add_column(
        "sessions", sa.Column("is_timed", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "timers",
        sa.Column(
            "session_id",
            sa.Text(),
            sa.ForeignKey("sessions.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("ends_at", moment, nullable=False),
        sa.Column("stopped_at", moment),
        sa.Column("restored_to", moment, nullable=False),
        sa.Column("checked_at", moment, nullable=False),
        sa.Column("told_end", moment),
        sa.Column("is_warned", sa.Boolean(), nullable=False),
    )


def _report_links() -> None:
    """Students' links to their reports."""
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "report_links",
        sa.Column("token_hash", sa.Text(), primary_key=True),
        sa.Column("session_id", sa.Text(), session, nullable=False, index=True),
        sa.Column("released_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )


def _near_pass() -> None:
    """Leave a closed flag on each attempt that no teacher has accepted or exported.

    A mark cannot be worked out here. Housekeeping replaces each with an open flag, or with none.
    """
    op.execute(
        """
        INSERT INTO flags (session_id, concern, criterion, settled_at)
        SELECT s.id, 'near_pass', 'unchecked', s.started_at
        FROM sessions s JOIN attempts a ON a.session_id = s.id
        WHERE s.state = 'graded' AND a.ruling IS NULL
        AND NOT EXISTS (SELECT 1 FROM history h WHERE h.session_id = s.id AND h.event = 'reviewed')
        AND NOT EXISTS (
            SELECT 1 FROM exported_marks e
            WHERE e.assignment_id = a.assignment_id AND e.student_id = a.student_id
        )
        """
    )
