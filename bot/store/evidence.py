"""The quotes that teachers add and strike."""

from datetime import datetime
from typing import Literal

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Json, Row, child_of
from grading.record import Evidence


class EvidenceEditRow(Row):
    """A teacher's change to a criterion's evidence. It outlasts a regrade, and an undo is a row."""

    __tablename__ = "evidence_edits"

    id: Mapped[int] = mapped_column(primary_key=True)
    session_id: Mapped[str] = child_of("sessions", index=True)
    criterion: Mapped[str]
    action: Mapped[Literal["added", "struck", "removed", "restored"]]
    evidence: Mapped[Evidence] = mapped_column(Json(Evidence))
    teacher_id: Mapped[str]
    teacher_name: Mapped[str]
    at: Mapped[datetime]
