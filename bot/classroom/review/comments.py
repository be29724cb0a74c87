"""A teacher's comment on a whole session, and the comments that a class keeps for reuse."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import delete, select

from bot.chat.events import Actor
from bot.store.comments import CommentRow, ReusableCommentRow
from bot.store.database import Transaction
from bot.store.sessions import SessionRow, add_history

OVERALL = ""
"""Stands in place of a criterion's id, for the whole session."""


class ReusableComment(NamedTuple):
    """Words that are offered under one criterion, or for the whole session."""

    id: str
    criterion: str
    text: str


async def comment_on(tx: Transaction, session_id: str) -> str:
    """Return the comment on a whole session, or nothing."""
    return await tx.scalar(select(CommentRow.text).filter_by(session_id=session_id)) or ""


async def record_comment(tx: Transaction, session: SessionRow, teacher: Actor, text: str) -> bool:
    """Replace a locked session's comment, and tell whether that changed it."""
    if text == await comment_on(tx, session.id):
        return False
    await tx.execute(delete(CommentRow).filter_by(session_id=session.id))
    if text:
        tx.add(CommentRow(session_id=session.id, text=text, teacher_name=teacher.name, at=tx.now))
    add_history(tx, session, "commented", teacher)
    return True


async def reusable_comments(
    tx: Transaction, class_id: str | None, rubric_id: str
) -> tuple[ReusableComment, ...]:
    """Return a class's comments for a rubric, oldest first, so that each keeps its key."""
    row = ReusableCommentRow
    query = select(row.id, row.criterion, row.text).filter_by(class_id=class_id)
    query = query.where(row.rubric_id.in_((rubric_id, ""))).order_by(row.at, row.id)
    return tuple(map(ReusableComment._make, await tx.execute(query)))


async def change_reusable_comments(
    tx: Transaction,
    class_id: str,
    rubric_id: str,
    kept: Mapping[str, str],
    removed: Collection[str],
) -> None:
    """Remove some by id, and keep each of these under its criterion unless it is there already."""
    ours = delete(ReusableCommentRow).filter_by(class_id=class_id)
    await tx.execute(ours.where(ReusableCommentRow.id.in_(removed)))
    known = {(e.criterion, e.text) for e in await reusable_comments(tx, class_id, rubric_id)}
    for criterion, text in kept.items():
        if text and (criterion, text) not in known:
            where = {"rubric_id": "" if criterion == OVERALL else rubric_id, "criterion": criterion}
            tx.add(ReusableCommentRow(class_id=class_id, **where, text=text, at=tx.now))
