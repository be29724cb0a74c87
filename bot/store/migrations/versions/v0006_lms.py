"""LTI: the LMSs, their courses and members, and the marks that are sent to them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    """Add the tables, subject by subject."""
    _registrations()
    _courses()
    _links()
    _marks()


def _registrations() -> None:
    op.create_table(
        "lms",
        sa.Column("id", sa.Text(), primary_key=True),
        *_required(sa.Text(), "product issuer client_id auth_url token_url keys_url"),
        *_required(sa.Text(), "token_audience origins deployments"),
        sa.Column("keys", sa.Text()),
        sa.Column("keys_read_at", _MOMENT),
        *_required(_MOMENT, "created_at"),
        sa.UniqueConstraint("issuer", "client_id"),
    )
    op.create_table(
        "lms_keys",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        *_required(sa.Text(), "jwk"),
        *_required(_MOMENT, "signs_from"),
        sa.Column("expires_at", _MOMENT),
    )
    op.create_table(
        "lms_invitations",
        sa.Column("code_hash", sa.Text(), primary_key=True),
        *_required(sa.Text(), "origins"),
        *_required(_MOMENT, "expires_at"),
    )
    op.create_table(
        "lms_logins",
        sa.Column("state_hash", sa.Text(), primary_key=True),
        _child("lms_id", "lms", nullable=False),
        *_required(sa.Text(), "nonce proof_hash"),
        *_required(_MOMENT, "expires_at"),
    )


def _courses() -> None:
    op.create_table(
        "lms_courses",
        sa.Column("id", sa.Text(), primary_key=True),
        _child("lms_id", "lms", nullable=False),
        *_required(sa.Text(), "deployment context_id title"),
        _child("class_id", "classes", unique=True),
        *_required(sa.Text(), "members_url columns_url"),
        sa.Column("roster_asked_at", _MOMENT),
        sa.Column("roster_read_at", _MOMENT),
        sa.Column("roster_problem", sa.Text()),
        sa.UniqueConstraint("lms_id", "deployment", "context_id"),
    )
    op.create_table(
        "lms_members",
        sa.Column("id", sa.Text(), primary_key=True),
        _child("course_id", "lms_courses", nullable=False),
        *_required(sa.Text(), "sub role name email number"),
        sa.Column("listed_as", sa.Text()),
        sa.Column("user_id", sa.Text(), index=True),
        sa.Column("user_name", sa.Text()),
        sa.Column("linked_at", _MOMENT),
        *_required(sa.Boolean(), "has_left needs_confirming"),
        sa.UniqueConstraint("course_id", "sub"),
    )
    op.create_table(
        "lms_visits",
        sa.Column("ticket_hash", sa.Text(), primary_key=True),
        _child("member_id", "lms_members", nullable=False, index=True),
        *_required(sa.Text(), "assignment_id column_url return_url made"),
        sa.Column("return_data", sa.Text()),
        *_required(_MOMENT, "expires_at"),
    )
    op.add_column(
        "roster", sa.Column("is_from_lms", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    with op.batch_alter_table("sign_ins") as sign_ins:
        sign_ins.add_column(sa.Column("member_id", sa.Text()))
        sign_ins.create_foreign_key(
            "fk_sign_ins_member_id", "lms_members", ["member_id"], ["id"], ondelete="CASCADE"
        )


def _links() -> None:
    op.create_table(
        "lms_link_requests",
        _child("member_id", "lms_members", primary_key=True),
        sa.Column("code", sa.Text(), nullable=False, unique=True),
        _child("class_id", "classes"),
        sa.Column("user_id", sa.Text()),
        sa.Column("user_name", sa.Text()),
        *_required(_MOMENT, "expires_at"),
    )
    op.create_table(
        "lms_undone_links",
        _child("course_id", "lms_courses", primary_key=True),
        sa.Column("side", sa.Text(), primary_key=True),
        sa.Column("account", sa.Text(), primary_key=True),
    )


def _marks() -> None:
    op.create_table(
        "lms_columns",
        _child("assignment_id", "assignments", primary_key=True),
        _child("course_id", "lms_courses", nullable=False, index=True),
        *_required(sa.Text(), "url activity_id columns_url"),
        *_required(sa.Boolean(), "is_to_check"),
        *_required(_MOMENT, "due_at"),
        sa.Column("problem", sa.Text()),
    )
    op.create_table(
        "lms_marks",
        _child("assignment_id", "assignments", primary_key=True),
        _child("member_id", "lms_members", primary_key=True, index=True),
        *_required(sa.Double(), "mark"),
        *_required(sa.Boolean(), "has_failed has_arrived has_comment"),
        *_required(sa.Text(), "state"),
        *_required(_MOMENT, "stamped_at"),
        *_required(sa.Integer(), "tries"),
        sa.Column("problem", sa.Text()),
        sa.Column("held", sa.Double()),
        sa.Column("replaceable", sa.Double()),
    )


def _required(kind: sa.types.TypeEngine[Any], names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _child(name: str, table: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)
