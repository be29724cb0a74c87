"""Teachers' comments: on a whole session, and those that a class keeps for reuse."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of, new_id


class CommentRow(Row):
    """What a teacher says of a whole session. A comment on one criterion is a decision's reason."""

    __tablename__ = "comments"

    session_id: Mapped[str] = child_of("sessions", primary_key=True)
    text: Mapped[str]
    teacher_name: Mapped[str]
    at: Mapped[datetime]


class ReusableCommentRow(Row):
    """Words that a class's teachers can put in a comment. They are tied to no student."""

    __tablename__ = "reusable_comments"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    class_id: Mapped[str] = child_of("classes", index=True)
    rubric_id: Mapped[str]
    criterion: Mapped[str]
    """This and the rubric's id are empty for a comment on a whole session."""
    text: Mapped[str]
    at: Mapped[datetime]
