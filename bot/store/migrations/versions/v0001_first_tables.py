"""The first version of the database. It is released, so what it builds must never change."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _columns(kind: sa.types.TypeEngine[Any], names: str) -> list[sa.Column[Any]]:
    """Make a column for each name. One that ends in ``?`` may be null."""
    return [sa.Column(n.removesuffix("?"), kind, nullable=n.endswith("?")) for n in names.split()]


_text = partial(_columns, sa.Text())
_integer = partial(_columns, sa.Integer())
_big_integer = partial(_columns, sa.BigInteger())
_double = partial(_columns, sa.Double())
_boolean = partial(_columns, sa.Boolean())
_time = partial(_columns, sa.DateTime(timezone=True))
_binary = partial(_columns, sa.LargeBinary())


class _Parent(NamedTuple):
    table: str
    column: str
    on_delete: str | None = "CASCADE"


_CLASS = _Parent("classes", "class_id")
_ASSIGNMENT = _Parent("assignments", "assignment_id")
_SESSION = _Parent("sessions", "session_id")
_GRADE = _Parent("grades", "grade_id")


def _table(
    table: str,
    *columns: list[sa.Column[Any]],
    key: str = "id",
    child_of: Sequence[_Parent] = (),
    unique: str = "",
    indexes: Sequence[str] = (),
) -> None:
    """Create a table and its indexes, named by the convention that held at this revision."""

    def name(prefix: str, names: str = "") -> str:
        return "_".join([prefix, table, *names.split()])

    constraints: list[sa.Constraint] = [sa.PrimaryKeyConstraint(*key.split(), name=name("pk"))]
    constraints += [
        sa.ForeignKeyConstraint([column], [f"{parent}.id"], name("fk", column), ondelete=on_delete)
        for parent, column, on_delete in child_of
    ]
    if unique:
        constraints.append(sa.UniqueConstraint(*unique.split(), name=name("uq", unique)))
    op.create_table(table, *(column for group in columns for column in group), *constraints)
    for index in indexes:
        op.create_index(name("ix", index), table, index.split())


def upgrade() -> None:
    """Create every table, parents first."""
    _table(
        "alarms",
        _text("workspace grader model"),
        _double("baseline recent"),
        _time("at"),
        key="workspace grader model",
    )
    _table(
        "classes",
        _text("id workspace channel name language time_zone feedback help_contact"),
        _integer("daily_sessions daily_turns"),
        _big_integer("monthly_tokens?"),
        _integer("retention_days?"),
        _time("created_at"),
        unique="workspace channel",
    )
    _table(
        "coached_lines",
        _text("workspace scenario_id digest"),
        _integer("word_count"),
        key="workspace scenario_id digest",
    )
    _table(
        "jobs",
        _text("id kind target queue platform"),
        _integer("attempt"),
        _time("requested_at due_at"),
        indexes=["target"],
    )
    _table(
        "measurements",
        _integer("id"),
        _text("rubric grader model transcript outline"),
        _time("at"),
        indexes=["rubric grader model transcript"],
    )
    _table("pinned_content", _text("pin body"), key="pin")
    _table("preferences", _text("platform user_id language"), key="platform user_id")
    _table(
        "regrade_batches",
        _text("id workspace teacher_id teacher_name language assignment_id?"),
        _integer("size"),
    )
    _table("workers", _text("id role host"), _integer("pid"), _time("seen_at"))
    _table(
        "assignments",
        _text("id class_id scenario_id title"),
        _time("due_at"),
        _integer("attempts"),
        _text("counts"),
        _boolean("free_practice"),
        _integer("min_turns"),
        _double("min_coverage"),
        _time("created_at"),
        _text("persona? scenario? rubric grader model persona_model difficulty"),
        child_of=[_CLASS],
        indexes=["class_id"],
    )
    _table(
        "claim_tries",
        _text("class_id student_id"),
        _integer("used"),
        key="class_id student_id",
        child_of=[_CLASS],
    )
    _table(
        "descriptions",
        _text("class_id text rubric? model language"),
        _boolean("failed"),
        _text("id workspace user_id"),
        _time("at"),
        child_of=[_CLASS],
    )
    _table(
        "duties", _text("name worker_id"), key="name", child_of=[_Parent("workers", "worker_id")]
    )
    _table(
        "entries",
        _text("id class_id kind content_id title"),
        _integer("latest published?"),
        _time("changed_at"),
        child_of=[_CLASS],
        unique="class_id kind content_id",
    )
    _table(
        "roster",
        _integer("id"),
        _text("class_id name number email login canvas_id section student_id? claimed_as?"),
        _time("claimed_at?"),
        child_of=[_CLASS],
        unique="class_id student_id",
    )
    _table(
        "sessions",
        _text("id workspace student_id student_name class_id?"),
        _text("scenario_id title language purpose feedback channel thread"),
        _big_integer("opened_at_position?"),
        _integer("first_graded_turn"),
        _text("state"),
        _time("started_at ended_at?"),
        _text("standing_grade_id?"),
        _time("released_at?"),
        _text("persona? scenario? rubric grader model persona_model difficulty"),
        child_of=[_Parent("classes", "class_id", on_delete=None)],
        indexes=[
            "class_id",
            "state",
            "workspace channel thread",
            "workspace student_id started_at",
        ],
    )
    op.create_index(
        "one_open_session",
        "sessions",
        ["workspace", "student_id"],
        unique=True,
        sqlite_where=sa.text("state = 'open'"),
        postgresql_where=sa.text("state = 'open'"),
    )
    _table(
        "spend",
        _integer("id"),
        _text("class_id? model"),
        _integer("tokens"),
        _time("at"),
        child_of=[_CLASS],
        indexes=["class_id at"],
    )
    _table(
        "teachers",
        _text("class_id kind platform_id name"),
        key="class_id kind platform_id",
        child_of=[_CLASS],
    )
    _table(
        "uploads",
        _text("name"),
        _binary("data"),
        _text("class_id? student? id workspace user_id"),
        _time("at"),
        child_of=[_CLASS],
    )
    _table(
        "vitals",
        _integer("id"),
        _text("workspace class_id? language rubric grader model"),
        _boolean("is_first"),
        _integer("proposed failed"),
        _text("vitals"),
        _time("at"),
        child_of=[_CLASS],
        indexes=["class_id at", "workspace grader model is_first id"],
    )
    _table(
        "appeals",
        _text("session_id criterion note turns"),
        _time("at settled_at?"),
        key="session_id criterion",
        child_of=[_SESSION],
    )
    _table(
        "attempts",
        _integer("id"),
        _text("assignment_id student_id session_id?"),
        _boolean("used ruling?"),
        child_of=[_ASSIGNMENT, _Parent("sessions", "session_id", on_delete="SET NULL")],
        unique="session_id",
        indexes=["assignment_id student_id"],
    )
    _table(
        "decisions",
        _integer("id"),
        _text("session_id criterion"),
        _double("score?"),
        _boolean("upheld"),
        _text("reason teacher_id teacher_name"),
        _time("at"),
        child_of=[_SESSION],
        indexes=["session_id"],
    )
    _table(
        "flags",
        _integer("id"),
        _text("session_id concern criterion"),
        _time("settled_at?"),
        child_of=[_SESSION],
        unique="session_id concern criterion",
    )
    _table(
        "grades",
        _text("id session_id purpose rubric grader model"),
        _time("requested_at graded_at?"),
        _text("grade? record?"),
        child_of=[_SESSION],
        indexes=["rubric grader model purpose", "session_id"],
    )
    _table(
        "grants",
        _text("assignment_id student_id"),
        _time("due_at?"),
        _integer("extra_attempts"),
        key="assignment_id student_id",
        child_of=[_ASSIGNMENT],
    )
    _table(
        "history",
        _integer("id"),
        _text("session_id"),
        _time("at"),
        _text("event actor_id? actor_name? subject?"),
        child_of=[_SESSION],
        indexes=["session_id"],
    )
    _table(
        "messages",
        _integer("id"),
        _text("session_id workspace channel platform_id?"),
        _big_integer("position"),
        _text("speaker text"),
        _time("at"),
        child_of=[_SESSION],
        unique="workspace channel platform_id",
        indexes=["session_id"],
    )
    _table(
        "model_replies",
        _text("scope key session_id? reply"),
        key="scope key",
        child_of=[_SESSION],
        indexes=["session_id"],
    )
    _table(
        "outbox",
        _integer("id"),
        _text("key destination workspace channel? thread recipient?"),
        _text("session_id? role follows? card? state"),
        _time("at"),
        child_of=[_SESSION],
        unique="key",
        indexes=["destination state", "session_id"],
    )
    _table(
        "versions",
        _text("entry_id"),
        _integer("number"),
        _text("scenario? persona? rubric?"),
        _time("at"),
        key="entry_id number",
        child_of=[_Parent("entries", "entry_id")],
    )
    _table(
        "posts",
        _integer("outbox_id"),
        _text("platform_id"),
        key="outbox_id platform_id",
        child_of=[_Parent("outbox", "outbox_id")],
        indexes=["platform_id"],
    )
    _table(
        "regrades",
        _text("grade_id batch_id original_id? state"),
        _boolean("original_reproduces?"),
        key="grade_id",
        child_of=[_Parent("regrade_batches", "batch_id"), _GRADE],
        indexes=["batch_id"],
    )
    _table(
        "suggestions",
        _text("grade_id criterion"),
        _integer("turn"),
        _text("quote text"),
        key="grade_id",
        child_of=[_GRADE],
    )
