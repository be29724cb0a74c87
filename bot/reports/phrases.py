"""Scores, marks and results in words, alike in a report, a class page and an export."""

from bot.chat.language import Voice
from bot.reports.results import Result
from grading.marks import Marking
from grading.record import Evidence
from grading.rubric import Criterion


def sign(evidence: Evidence) -> str:
    """Return the sign of a quote that counts for or against the student."""
    return "+" if evidence.adds else "−"


def symbol(result: Result) -> str:
    """Return what stands before a checklist item."""
    if result.score is None:
        return {"not_done": "✗", "excused": "–", None: "?"}[result.settlement]
    return {0.0: "✗", 1.0: "✓"}.get(result.attainment, "◐")


def criterion_title(criterion: Criterion, say: Voice) -> str:
    """Name a criterion, saying if it is critical."""
    return say("report.critical", title=criterion.title) if criterion.critical else criterion.title


def section_title(heading: str, share: float, say: Voice) -> str:
    """Name a part of a rubric, with its share of the weight."""
    weight = say("report.weight", share=say.percent(share))
    return say("report.rubric.criterion", title=heading or say("report.checklist"), weight=weight)


def score_in_words(criterion: Criterion, score: float | None, say: Voice) -> str:
    """Write a score out of the top level or as done and not done, or say that it is blank."""
    if not criterion.checklist:
        top = criterion.top_level
        return say("report.blank") if score is None else say("report.score", score=score, top=top)
    steps = {None: "blank", criterion.lowest_level: "not_done", criterion.top_level: "done"}
    return say(f"report.step.{steps.get(score, 'partly')}")


def standing_in_words(result: Result, say: Voice) -> str:
    """Write the score that stands, or what a blank counts as."""
    if result.settlement is None:
        return score_in_words(result.criterion, result.score, say)
    return say(
        f"report.settlement.{result.settlement}" if result.decision else "report.step.presumed"
    )


def decision_in_words(result: Result, say: Voice) -> str | None:
    """Say which teacher had the last word, and why."""
    if (decision := result.decision) is None:
        return None
    phrase = "report.decision.upheld" if decision.upheld else "report.decision.changed"
    graded = score_in_words(result.criterion, result.graded, say)
    words = say(phrase, teacher=decision.teacher, score=graded)
    if not decision.reason:
        return words
    return say("report.decision.reason", decision=words, reason=decision.reason)


def mark_line(marking: Marking, say: Voice) -> str:
    """Give the mark, or say that there is none."""
    if marking.mark is None:
        return say("report.no_mark_yet" if marking.blanks else "report.no_mark")
    return say("report.mark", mark=round(marking.mark, 1))


def result_lines(marking: Marking, say: Voice) -> list[str]:
    """Give the result with its grounds, if the rubric can be failed."""
    if marking.result is None:
        return []
    parts = [say("report.result_is", result=say(f"report.result.{marking.result}"))]
    if failed := marking.failed_critical:
        titles = "; ".join(each.title for each in failed)
        parts.append(say("report.failed_critical", count=len(failed), titles=titles))
    elif marking.rubric.pass_mark is not None:
        parts.append(say("report.pass_mark", mark=marking.rubric.pass_mark))
    return [" ".join(parts)]
