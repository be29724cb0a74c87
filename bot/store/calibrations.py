"""Anchors that were proposed to a teacher. They are reworded, so they hold no student's words."""

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Json, Row, child_of, new_id
from grading.calibration import Proposal


class CalibrationRow(Row):
    """A calibration of an assignment's rubric, until it is accepted or discarded."""

    __tablename__ = "calibrations"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    assignment_id: Mapped[str] = child_of("assignments", unique=True)
    teacher_id: Mapped[str]
    language: Mapped[str]
    rubric: Mapped[str]
    """The pin of the version that the anchors are added to."""
    model: Mapped[str]
    proposal: Mapped[Proposal | None] = mapped_column(Json(Proposal))
    """Absent while the job runs."""
    size: Mapped[int] = mapped_column(server_default="0")
    """How many conversations the job reads."""
    failure: Mapped[str | None]
    """Why there is no proposal, as its teacher was told. The next request replaces the row."""

    @property
    def version(self) -> str:
        """Name the proposal as it stands. It can only lose anchors, so their number tells."""
        return f"{self.id}.{len(self.proposal.anchors) if self.proposal else 0}"
