"""A grade from start to finish: extract, verify, score, total."""

import hashlib
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Literal

from grading.calls import Calls
from grading.evidence import Gathered, gather_evidence
from grading.grader import SampleScore
from grading.graders import default_grader, load_grader
from grading.marks import Marking
from grading.model import Model, Reply
from grading.record import CriterionGrade, Grade, Pins, Record
from grading.rubric import Rubric
from grading.score import median, sample_scores
from grading.total import coverage, total
from grading.transcript import Transcript

Step = Literal["extract", "verify", "score"]


async def grade(
    transcript: Transcript,
    rubric: Rubric,
    model: Model,
    *,
    grader: str | None = None,
    persona: str | None = None,
    scenario: str | None = None,
    on_step: Callable[[Step], Awaitable[None]] | None = None,
) -> Record:
    """Grade a transcript, or raise a ``ModelError``: there is no partial grade.

    ``grader`` names a version, by default the newest that suits the model. ``persona`` and
    ``scenario`` are pins, and are only recorded. ``on_step`` is awaited as each step begins.
    """
    grader = grader or default_grader(model.id)
    pins = Pins(
        persona=persona, scenario=scenario, rubric=rubric.pin, grader=grader, model=model.id
    )
    version, calls, begin = load_grader(grader), Calls(model), on_step or _quietly

    await begin("extract")
    spoke = any(turn.text.strip() for turn in transcript.graded_turns.values())
    items = await version.propose(transcript, rubric, calls) if spoke else []

    await begin("verify")
    found = await gather_evidence(transcript, rubric, items, version, calls)

    marks: dict[str, list[SampleScore]] = {}
    if any(found.evidence.values()):
        await begin("score")
        marks = await sample_scores(transcript, rubric, found.evidence, version, calls)

    replies = dict(sorted(calls.replies.items()))
    return Record(
        grade=_add_up(pins, rubric, found, marks),
        rubric=rubric,
        transcript=transcript,
        failures=found.failures,
        reasons={name: tuple(mark.reason for mark in given) for name, given in marks.items()},
        replies=replies,
        checksums=checksums(pins, transcript, replies),
    )


def checksums(pins: Pins, transcript: Transcript, replies: Mapping[str, Reply]) -> dict[str, str]:
    """Fingerprint what a grade starts from. The rubric's fingerprint is its pin."""
    turns = [(turn.speaker, turn.text) for turn in transcript.turns]
    parts = {
        "pins": (pins.persona, pins.scenario, pins.rubric, pins.grader, pins.model),
        "transcript": (transcript.first_graded_turn, turns),
        **{f"reply {key}": (reply.stop, reply.text) for key, reply in replies.items()},
    }
    return {
        name: hashlib.sha256(json.dumps(part).encode()).hexdigest()[:16]
        for name, part in parts.items()
    }


def _add_up(
    pins: Pins, rubric: Rubric, found: Gathered, marks: Mapping[str, Sequence[SampleScore]]
) -> Grade:
    scores = {name: median(given) for name, given in marks.items()}
    criteria = tuple(
        CriterionGrade(
            id=each.id,
            status="scored" if each.id in scores else "insufficient_evidence",
            score=scores.get(each.id),
            samples=tuple(mark.score for mark in marks.get(each.id, ())),
            evidence=found.evidence[each.id],
        )
        for each in rubric.criteria
    )
    return Grade(
        pins=pins,
        criteria=criteria,
        total=total(rubric, scores),
        coverage=coverage(rubric, scores),
        result=Marking(rubric, scores).result,
        quotes=found.quotes,
        to_grader=found.to_grader,
    )


async def _quietly(step: Step) -> None:
    """Report no progress."""
