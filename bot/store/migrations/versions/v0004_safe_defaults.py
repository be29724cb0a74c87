"""What a real class needs stored: confirmed claims, exported marks, and checks for distress."""

import json
import secrets
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import timedelta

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
    op.create_table(
        "outages",
        sa.Column("platform", sa.Text(), primary_key=True),
        sa.Column("model", sa.Text(), primary_key=True),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("notice_key", sa.Text(), nullable=False),
        sa.Column("failed_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.add_column("sessions", sa.Column("failure", sa.Text()))
    op.add_column("sessions", sa.Column("retry_at", sa.DateTime(timezone=True)))
    # Nothing says why these failed, so each is tried again to find out.
    op.execute("UPDATE sessions SET retry_at = started_at WHERE state = 'failed'")


def _claims() -> None:
    """Columns in an LMS, and claims. Nothing shows which earlier ones were checked: all wait."""
    op.add_column("assignments", sa.Column("lms_title", sa.Text()))
    op.add_column("assignments", sa.Column("lms_points", sa.Double()))
    for table, flag in (("roster", "is_by_name"), ("claim_tries", "is_overruled")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.create_table(
        "claims",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column(
            "class_id", sa.Text(), sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False
        ),
        *(
            sa.Column(each, sa.Text(), nullable=False)
            for each in ("student_id", "key", "typed", "claimed_as")
        ),
        sa.Column("claimed_at", sa.DateTime(timezone=True), nullable=False),
        sa.UniqueConstraint("class_id", "student_id"),
    )
    connection = op.get_bind()
    held = "SELECT id, number, email, login, canvas_id FROM roster WHERE student_id IS NOT NULL"
    wait = """
        INSERT INTO claims (id, class_id, student_id, key, typed, claimed_as, claimed_at)
        SELECT :id, class_id, student_id, :key, '', claimed_as, claimed_at FROM roster
        WHERE id = :row
    """
    for row, *ids in connection.execute(sa.text(held)).all():
        key = "".join(unicodedata.normalize("NFKC", next(filter(None, ids))).casefold().split())
        connection.execute(sa.text(wait), {"id": secrets.token_hex(5), "key": key, "row": row})
    op.execute("UPDATE roster SET student_id = NULL, claimed_as = NULL, claimed_at = NULL")
    # A claim used to spend every try.
    op.execute("UPDATE claim_tries SET used = 0")


def _places() -> None:
    """Sessions that wait for a room."""
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "room_requests",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("session_id", sa.Text(), session, nullable=False, unique=True),
        sa.Column("origin", sa.Text(), nullable=False),
    )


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
    facts = op.create_table(
        "attempt_facts",
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("needs_due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("covered", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name="fk_attempt_facts_session_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("session_id", name="pk_attempt_facts"),
    )
    op.bulk_insert(facts, list(_attempt_facts()))
    op.execute("DELETE FROM flags WHERE concern IN ('thin_attempt', 'late', 'extra_attempt')")


def _attempt_facts() -> Iterator[dict[str, object]]:
    """Work out for each graded attempt what its flags were raised from."""
    connection = op.get_bind()
    decided: defaultdict[str, dict[str, bool]] = defaultdict(dict)
    decisions = "SELECT session_id, criterion, score, settlement FROM decisions ORDER BY id"
    for session, criterion, score, settlement in connection.execute(sa.text(decisions)):
        decided[session][criterion] = score is not None or settlement is not None
    # One that was flagged as one too many comes last, though it was begun before the others.
    attempts = sa.text("""
        SELECT assignment_id, attempts.student_id, sessions.id, ended_at, current_grade_id
        FROM attempts LEFT JOIN sessions ON sessions.id = attempts.session_id
        LEFT JOIN flags ON flags.session_id = sessions.id AND concern = 'extra_attempt'
        WHERE used ORDER BY flags.id IS NOT NULL, attempts.id
    """).columns(ended_at=sa.DateTime(timezone=True))
    record_of = sa.text("SELECT record FROM grades WHERE id = :id")
    used: Counter[tuple[str, str]] = Counter()
    for assignment, student, session, ended_at, grade in connection.execute(attempts).all():
        used[assignment, student] += 1
        if grade is None:
            continue
        record = json.loads(connection.execute(record_of, {"id": grade}).scalar_one())
        known = {each["id"]: each["score"] is not None for each in record["grade"]["criteria"]}
        known |= decided[session]
        weights = {each["id"]: each.get("weight", 1) for each in record["rubric"]["criteria"]}
        yield {
            "session_id": session,
            "number": used[assignment, student],
            "needs_due_at": ended_at - timedelta(hours=1),
            "turns": sum(each["speaker"] == "student" for each in record["transcript"]["turns"]),
            "covered": round(
                sum(weights[e] for e in weights if known[e]) / sum(weights.values()), 9
            ),
        }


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
    op.create_index("ix_outbox_recipient", "outbox", ["recipient"])
    op.create_table("scrubs", sa.Column("id", sa.Text(), primary_key=True))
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
    op.add_column("sessions", sa.Column("closed_at_position", sa.BigInteger))
    withdrawn = sa.Column("withdrawn", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("messages", withdrawn)
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "unchecked",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("session_id", sa.Text, session, index=True),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("workspace", "author", "language", "cue", "text")
        ),
        sa.Column("platform_id", sa.Text),
        sa.Column("model", sa.Text),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
