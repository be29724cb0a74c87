"""Everything that a student's report may show, and nothing that it may not."""

from dataclasses import dataclass
from functools import cached_property

from bot.reports.edits import Edit
from bot.reports.spoken import Spoken
from grading.marks import Marking, Settlement
from grading.record import Grade
from grading.rubric import Criterion, Rubric
from grading.total import coverage, total
from grading.transcript import Transcript


@dataclass(frozen=True)
class Decision:
    """A teacher's last word on one criterion."""

    criterion: str
    score: float | None
    teacher: str
    reason: str
    upheld: bool
    settlement: Settlement | None = None


@dataclass(frozen=True)
class Report:
    """A grade with its context. It holds no record, so no model's prose can leak into it."""

    session_id: str
    title: str
    rubric: Rubric
    transcript: Transcript
    grade: Grade
    student: str = ""
    """Given only where others read the report."""
    persona: str = ""
    decisions: tuple[Decision, ...] = ()
    remarks: tuple[str, ...] = ()
    """Lines of our own wording for under the total, such as the change since last time."""
    handed_in: Marking | None = None
    """What the session's assignment makes of it, if it is an attempt at one."""
    edits: tuple[Edit, ...] = ()
    """The quotes that teachers have added and struck."""
    spoken: tuple[Spoken, ...] = ()
    speech_model: str | None = None

    @cached_property
    def marking(self) -> Marking:
        """Return what it hands in or, for a practice, what it would."""
        settled = {each.criterion: each.settlement for each in self.decisions if each.settlement}
        return self.handed_in or Marking(self.rubric, self.scores, settled)

    @property
    def marking_if_accepted(self) -> Marking:
        """Return what it would hand in once a teacher had upheld every score."""
        return Marking(self.rubric, self.scores, self.marking.settled)

    @property
    def unsettled(self) -> list[Criterion]:
        """Return the criteria that have no score, and that nobody has settled."""
        return [each for each in self.marking.blanks if each.id not in self.scores]

    @property
    def unconfirmed(self) -> list[Criterion]:
        """Return the criteria whose scores are no part of the mark until a teacher upholds them."""
        return [each for each in self.marking.blanks if each.id in self.scores]

    @cached_property
    def scores(self) -> dict[str, float]:
        """Return the current scores: the grader's, with teachers' decisions on top."""
        return self.grade.scores_with({each.criterion: each.score for each in self.decisions})

    @cached_property
    def total(self) -> float | None:
        """Return the total of the current scores."""
        return total(self.rubric, self.scores)

    @cached_property
    def coverage(self) -> float:
        """Return their share of the weight."""
        return coverage(self.rubric, self.scores)
