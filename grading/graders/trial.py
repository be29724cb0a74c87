"""The grader for the embedded model: a sentence encoder finds the evidence and weighs it."""

from collections.abc import Sequence
from typing import Literal

from grading.calls import Calls, Question
from grading.frozen import Frozen
from grading.grader import (
    EvidenceByCriterion,
    EvidenceRules,
    Grader,
    Item,
    Rejection,
    ScoreQuestions,
    ScoringEvidence,
)
from grading.graders.answers import read_items, read_marks
from grading.graders.trial_tasks import Case, Find, FindSettings, Score, ScoreSettings, Sought
from grading.rubric import Criterion, Rubric
from grading.transcript import Transcript


class TrialGrader(Frozen):
    """A version's encoders and settings, and the requests that they make."""

    matching: Literal[1]
    english_encoder: str
    multilingual_encoder: str
    find: FindSettings
    score: ScoreSettings
    evidence_rules: EvidenceRules = 1

    def second_look(self) -> Grader:
        """Read in the same way again."""
        return self

    async def propose(self, transcript: Transcript, rubric: Rubric, calls: Calls) -> list[Item]:
        """Send the whole transcript at once: it is read by the sentence, so any length fits."""
        task = Find(
            encoder=self.encoder(rubric.language),
            settings=self.find,
            criteria=tuple(map(_sought, rubric.criteria)),
            transcript=transcript.model_copy(update={"id": None}),
        )
        return await calls.ask(Question(task.request("extract"), read_items))

    async def correct(
        self, transcript: Transcript, rubric: Rubric, rejections: Sequence[Rejection], calls: Calls
    ) -> list[Item]:
        """Offer nothing: quotes are cut from the transcript, and would be cut the same again."""
        return []

    def score_questions(self, rubric: Rubric, evidence: EvidenceByCriterion) -> ScoreQuestions:
        """Ask about all the criteria with evidence at once."""
        task = Score(
            encoder=self.encoder(rubric.language),
            settings=self.score,
            cases=tuple(_case(rubric.criterion(name), shown) for name, shown in evidence.items()),
        )
        return {tuple(evidence): Question(task.request(""), read_marks)}

    def encoder(self, language: str) -> str:
        """Return the pin of the encoder that reads a language."""
        english = language.lower().replace("_", "-").partition("-")[0] == "en"
        return self.english_encoder if english else self.multilingual_encoder


def _sought(criterion: Criterion) -> Sought:
    # A restraint is found by its fault, which the lower levels describe; a skill by the upper ones.
    levels = list(criterion.levels.values())
    half = len(levels) // 2
    telling = levels[:half] if criterion.restraint else levels[-half:]
    return Sought(
        id=criterion.id,
        restraint=criterion.restraint,
        about=tuple(filter(None, (criterion.title, criterion.description, *telling))),
        examples={
            kind: texts
            for kind, texts in sorted(criterion.examples.items())
            if texts and kind != "omitted"
        },
    )


def _case(criterion: Criterion, evidence: Sequence[ScoringEvidence]) -> Case:
    return Case(
        id=criterion.id,
        restraint=criterion.restraint,
        levels=criterion.levels,
        evidence=tuple((each.kind, each.sentence) for each in evidence),
    )


VERSION = TrialGrader
