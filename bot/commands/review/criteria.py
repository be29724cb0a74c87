"""A report's criteria and turns in a chat: the controls that point at one, and one in full."""

from collections.abc import Iterator

from bot.chat.cards import Action, Block, Choice, Menu, action, heading, note, quote, text
from bot.chat.paging import shorten
from bot.classroom.review.decisions import Outcome, outcome_of
from bot.classroom.review.detail import Appeal, CriterionDetail
from bot.classroom.review.reports import CriterionRef
from bot.entities import Session
from bot.i18n import Translator
from bot.reports.phrases import struck_lines
from bot.reports.regrades import evidence_quote
from bot.reports.report import Report
from bot.reports.results import results
from grading.record import Record
from grading.rubric import Criterion


def on_criterion(command: str, ref: CriterionRef) -> Action:
    """Return an action on a criterion, by its place, since an id may not fit in a control."""
    return action(
        command,
        session=ref.session,
        grade=ref.grade,
        criterion=ref.criterion,
        version=ref.version or None,
    )


def criterion_menu(prompt: str, then: str, session: Session, report: Report, t: Translator) -> Menu:
    """Offer a report's criteria, each with its current score."""
    choices = tuple(
        Choice(each.title, str(place), score_phrase(outcome_of(report, each.id), each, t))
        for place, each in enumerate(report.rubric.criteria)
    )
    resume = action(then, session=session.id, grade=session.current_grade_id)
    return Menu(prompt, resume, "criterion", choices)


def score_phrase(score: Outcome, criterion: Criterion, t: Translator) -> str:
    """Write a score out of its top level, or say that it is blank or how it was settled."""
    if isinstance(score, str):
        return t(f"report.settlement.{score}")
    if score is None:
        return t("review.blank")
    return t("review.score", score=score, top=criterion.top_level)


def turn_choice(number: int, words: str, t: Translator) -> Choice:
    """Turn one of the student's turns into the entry of a menu."""
    return Choice(shorten(t("decide.turn", turn=number, words=words), 75), str(number))


def criterion_blocks(detail: CriterionDetail, t: Translator) -> Iterator[Block]:
    """Put the appeal, the student's words and the grader's reasons beside the descriptors."""
    _, criterion, report, record, appeal = detail
    score = score_phrase(outcome_of(report, criterion.id), criterion, t)
    levels = (f"{t.number(level)}: {words}" for level, words in criterion.levels.items())
    yield heading(f"{report.student} · {criterion.title} · {score}")
    yield text("\n".join([criterion.description, *levels]).strip())
    for decision in (each for each in report.decisions if each.criterion == criterion.id):
        yield heading(t("decide.decided_by", teacher=decision.teacher))
        if decision.reason:
            yield quote(decision.reason)
    if appeal:
        yield from _appeal(appeal, record, t)
    yield from _graders_view(report, record, criterion, t)
    if criterion in report.unsettled:
        yield note(t("decide.settle_it"))


def _appeal(appeal: Appeal, record: Record, t: Translator) -> Iterator[Block]:
    yield heading(t("decide.settled_appeal" if appeal.is_settled else "decide.appeal"))
    yield quote(appeal.note)
    if appeal.turns:
        yield note(t("decide.missed_turns"))
    for number in appeal.turns:
        words = record.transcript.turns[number - 1].text
        yield quote(t("decide.turn", turn=number, words=words))


def _graders_view(
    report: Report, record: Record, criterion: Criterion, t: Translator
) -> Iterator[Block]:
    [result] = (each for each in record.grade.criteria if each.id == criterion.id)
    yield heading(t("decide.evidence"))
    [now] = (each for each in results(report) if each.criterion.id == criterion.id)
    if not now.evidence:
        yield text(t("decide.no_evidence"))
    yield from (evidence_quote(each, t) for each in now.evidence)
    yield from map(note, struck_lines(now, t))
    reasons = record.reasons.get(criterion.id, ())
    if reasons:
        yield heading(t("decide.samples"))
    for sample, reason in zip(result.samples, reasons, strict=False):
        yield note(f"{t.number(sample)}: {reason}" if reason else t.number(sample))
