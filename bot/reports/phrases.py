"""Scores, marks and results in words, alike in a report, a class page and an export."""

from string import ascii_uppercase

from bot.i18n import Translator
from bot.reports.edits import TeachersEvidence
from bot.reports.results import Result
from grading.marks import Marking
from grading.record import Evidence
from grading.rubric import Criterion


def sign(evidence: Evidence) -> str:
    """Return the sign of a quote that counts for or against the student."""
    return "+" if evidence.adds else "−"


def added_by(evidence: Evidence, t: Translator) -> str:
    """Say which teacher added a quote. Say nothing of the grader's."""
    if isinstance(evidence, TeachersEvidence):
        return t("evidence.added_by", teacher=evidence.teacher)
    return ""


def struck_lines(result: Result, t: Translator) -> list[str]:
    """Say which of the grader's quotes no longer count, and on whose word."""
    return [
        t("evidence.struck_quote", teacher=each.teacher, turn=str(each.turn), words=each.quote)
        for each in result.struck
    ]


def symbol(result: Result) -> str:
    """Return what stands before a checklist item."""
    if result.score is None:
        return {"not_done": "✗", "excused": "–", None: "?"}[result.settlement]
    return {0.0: "✗", 1.0: "✓"}.get(result.attainment, "◐")


def criterion_title(criterion: Criterion, t: Translator) -> str:
    """Name a criterion, saying if it is critical."""
    return t("report.critical", title=criterion.title) if criterion.critical else criterion.title


def section_title(heading: str, share: float, t: Translator) -> str:
    """Name a part of a rubric, with its share of the weight."""
    weight = t("report.weight", share=t.percent(share))
    return t("report.rubric.criterion", title=heading or t("report.checklist"), weight=weight)


def score_in_words(criterion: Criterion, score: float | None, t: Translator) -> str:
    """Write a score out of the top level or as done and not done, or say that it is blank."""
    if not criterion.checklist:
        top = criterion.top_level
        return t("report.blank") if score is None else t("report.score", score=score, top=top)
    steps = {None: "blank", criterion.lowest_level: "not_done", criterion.top_level: "done"}
    return t(f"report.step.{steps.get(score, 'partly')}")


def outcome_in_words(criterion: Criterion, outcome: float | str | None, t: Translator) -> str:
    """Write a score, a blank, or what a blank was settled as."""
    if isinstance(outcome, str):
        return t(f"report.settlement.{outcome}")
    return score_in_words(criterion, outcome, t)


def result_in_words(result: Result, t: Translator) -> str:
    """Write the current score, or what a blank counts as."""
    if result.settlement is None:
        return score_in_words(result.criterion, result.score, t)
    return t(
        f"report.settlement.{result.settlement}" if result.decision else "report.step.presumed"
    )


def decision_in_words(result: Result, t: Translator) -> str | None:
    """Say which teacher had the last word, and why."""
    if (decision := result.decision) is None:
        return None
    phrase = "report.decision.upheld" if decision.upheld else "report.decision.changed"
    if result.struck and result.is_blank and not decision.reason:
        phrase = "evidence.blanked"
    graded = score_in_words(result.criterion, result.graded, t)
    words = t(phrase, teacher=decision.teacher, score=graded)
    if not decision.reason:
        return words
    return t("report.decision.reason", decision=words, reason=decision.reason)


def mark_line(marking: Marking, t: Translator) -> str:
    """Give the mark, or say that there is none."""
    if marking.mark is None:
        return t("report.no_mark_yet" if marking.blanks else "report.no_mark")
    return t("report.mark", mark=round(marking.mark, 1))


def result_lines(marking: Marking, t: Translator) -> list[str]:
    """Give the result with its grounds, if the rubric can be failed."""
    if marking.result is None:
        return []
    parts = [t("report.result_is", result=t(f"report.result.{marking.result}"))]
    if failed := marking.failed_critical:
        titles = "; ".join(each.title for each in failed)
        parts.append(t("report.failed_critical", count=len(failed), titles=titles))
    elif marking.rubric.pass_mark is not None:
        parts.append(t("report.pass_mark", mark=marking.rubric.pass_mark))
    return [" ".join(parts)]


def letter(index: int) -> str:
    """Name a criterion by its place. The numbers on a page are turns and scores."""
    lap, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] * (lap + 1)
