"""What a grader version supplies: its questions. Checking and counting are the same for all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from grading.calls import Calls, Question
from grading.rubric import Kind, Rubric
from grading.transcript import Transcript

EvidenceRules = Literal[1, 2]
"""2 adds ``omitted`` and words to the grader, and joins the overlapping pieces of a phrase."""

TO_GRADER = "to_grader"
"""The kind of an item that quotes words meant for the grader. It belongs to no criterion."""


@dataclass(frozen=True)
class Item:
    """Evidence as pass one proposes it. None of it is trusted yet."""

    criterion: str
    kind: str
    turn: int
    quote: str
    cue: str | None = None


@dataclass(frozen=True)
class Rejection:
    """An item that failed verification, and why."""

    item: Item
    reason: str


@dataclass(frozen=True)
class ScoringEvidence:
    """All that pass two learns of one verified item."""

    kind: Kind
    turn: int
    quote: str
    sentence: str
    cue: str | None
    order: int
    """Its place among all the grade's quotes, from 1. Those that begin together share one."""


@dataclass(frozen=True)
class SampleScore:
    """One sample's score for one criterion."""

    criterion: str
    score: float
    reason: str = ""


EvidenceByCriterion = Mapping[str, Sequence[ScoringEvidence]]
"""By criterion id, in the rubric's order. A criterion without evidence is absent."""

ScoreQuestions = Mapping[tuple[str, ...], Question[Sequence[SampleScore]]]
"""By the ids of the criteria that each question's answer must score."""


class Grader(Protocol):
    """A frozen way of asking. Its questions depend on nothing but arguments and replies."""

    @property
    def evidence_rules(self) -> EvidenceRules:
        """Return the rules by which its items are checked."""

    def second_look(self) -> "Grader":
        """Return the pass one that reads again for criteria that seem to be omitted."""

    async def propose(self, transcript: Transcript, rubric: Rubric, calls: Calls) -> Sequence[Item]:
        """Run pass one over the whole transcript, under keys that begin with ``extract``."""

    async def correct(
        self, transcript: Transcript, rubric: Rubric, rejections: Sequence[Rejection], calls: Calls
    ) -> Sequence[Item]:
        """Ask once for better quotes, under the key ``retry``."""

    def score_questions(self, rubric: Rubric, evidence: EvidenceByCriterion) -> ScoreQuestions:
        """Return one sample's questions. Their keys are put after ``score/SAMPLE``."""
