"""A grade, and the record from which it can be reproduced."""

from collections.abc import Mapping
from typing import Literal

from grading.frozen import Frozen
from grading.marks import Verdict
from grading.model import Reply, Usage
from grading.rubric import Kind, Number, Rubric
from grading.transcript import Transcript

ADDING = ("shown", "held")
"""The kinds of evidence that count for the student."""


class Pins(Frozen):
    """The five things that are fixed when a session starts."""

    persona: str | None = None
    scenario: str | None = None
    rubric: str
    grader: str
    model: str


class Span(Frozen):
    """Verified words: the turn's own text from ``start`` to ``end``, in code points."""

    turn: int
    start: int
    end: int
    quote: str

    def overlaps(self, other: "Span") -> bool:
        """Tell whether the two share any text."""
        return self.turn == other.turn and self.start < other.end and other.start < self.end


class Evidence(Span):
    """The student's words that bear on a criterion, and the persona's words that cued them."""

    kind: Kind
    cue: Span | None = None

    @property
    def adds(self) -> bool:
        """Tell whether the item counts for the student."""
        return self.kind in ADDING


class CriterionGrade(Frozen):
    """One criterion's result: the median of three samples, or a blank."""

    id: str
    status: Literal["scored", "insufficient_evidence"]
    score: Number | None
    samples: tuple[Number, ...]
    evidence: tuple[Evidence, ...]


class QuoteCounts(Frozen):
    """How many items pass one proposed, how many were retried, and how many dropped."""

    proposed: int = 0
    retried: int = 0
    dropped: int = 0


class Grade(Frozen):
    """All that a student may see: no dropped quote and no sentence of a model's."""

    pins: Pins
    criteria: tuple[CriterionGrade, ...]
    total: float | None
    coverage: float
    result: Verdict | None = None
    """``None`` for a rubric with no pass mark and no critical criterion."""
    quotes: QuoteCounts
    to_grader: tuple[Span, ...] = ()
    """The student's words that were meant for the grader. They earn nothing."""

    @property
    def scores(self) -> dict[str, float]:
        """Return the scored criteria's scores, by id."""
        return {each.id: each.score for each in self.criteria if each.score is not None}

    def scores_with(self, decided: Mapping[str, float | None]) -> dict[str, float]:
        """Return the scores with people's decisions on top. A decision of ``None`` is a blank."""
        merged = {**self.scores, **decided}
        return {criterion: score for criterion, score in merged.items() if score is not None}


class Failure(Frozen):
    """An item that failed verification at its first attempt."""

    criterion: str
    kind: str
    reason: str
    dropped: bool
    """Its retry failed too, or no other quote could have corrected it."""


class Record(Frozen):
    """A grade with everything that it came from. For teachers."""

    format: Literal[1, 2] = 2
    grade: Grade
    rubric: Rubric
    transcript: Transcript
    failures: tuple[Failure, ...] = ()
    reasons: dict[str, tuple[str, ...]] = {}
    """Pass two's reason in each sample, by criterion."""
    replies: dict[str, Reply] = {}
    """Every raw reply, by its request's key."""
    checksums: dict[str, str] = {}
    """Of the pins, the transcript and each reply, so that a replay can name what was edited."""

    @property
    def usage(self) -> Usage:
        """Return the tokens that the grade cost."""
        return sum((reply.usage for reply in self.replies.values()), Usage())
