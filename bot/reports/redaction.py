"""A report with some of the student's turns hidden, and its scores as they are."""

from collections.abc import Container
from dataclasses import replace
from typing import TypeVar

from bot.reports.edits import Edit, edited
from bot.reports.report import Report
from grading.record import CriterionGrade, Evidence, Span

_Span = TypeVar("_Span", bound=Span)


def without_turns(report: Report, hidden: Container[int], placeholder: str) -> Report:
    """Put a placeholder for each of these turns, and for every quote from one."""

    def redacted(spans: tuple[_Span, ...]) -> tuple[_Span, ...]:
        whole = {"start": 0, "end": len(placeholder), "quote": placeholder}
        return tuple(
            each.model_copy(update=whole) if each.turn in hidden else each for each in spans
        )

    turns = tuple(
        turn.model_copy(update={"text": placeholder}) if number in hidden else turn
        for number, turn in enumerate(report.transcript.turns, start=1)
    )
    # A hidden turn's quotes all look alike, so those that were struck are left out beforehand.
    unseen = [e for e in report.edits if e.action == "struck" and e.evidence.turn in hidden]
    criteria = tuple(
        each.model_copy(update={"evidence": redacted(_unstruck(each, unseen))})
        for each in report.grade.criteria
    )
    quotes = {"criteria": criteria, "to_grader": redacted(report.grade.to_grader)}
    edits = tuple(
        each.model_copy(update={"evidence": redacted((each.evidence,))[0]})
        for each in report.edits
        if each not in unseen
    )
    return replace(
        report,
        edits=edits,
        transcript=report.transcript.model_copy(update={"turns": turns}),
        grade=report.grade.model_copy(update=quotes),
    )


def _unstruck(graded: CriterionGrade, strikes: list[Edit]) -> tuple[Evidence, ...]:
    return edited(graded.id, graded.evidence, strikes)[0]
