"""What a teacher is shown of a regrade: of one session, or of a whole assignment."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.cards import (
    Block,
    Button,
    Card,
    Choice,
    Menu,
    action,
    heading,
    note,
    notice,
    quote,
    text,
)
from bot.entities import Session
from bot.i18n import Translator
from bot.reports.card import detailed_card
from bot.reports.phrases import added_by, sign
from bot.reports.report import Report
from grading.change import Change, Comparison
from grading.cost import cost
from grading.model import Usage
from grading.record import CriterionGrade, Evidence, Grade, Record

_LISTED = 50


@dataclass(frozen=True)
class Regrade:
    """One of a session's grades and, if it has a rival, both: the earlier first."""

    session: Session
    version: int
    grade_id: str
    record: Record
    original_reproduces: bool | None
    both: tuple[Record, Record, Comparison] | None = None
    is_earlier: bool = False
    decisions: int = 0


class Regraded(NamedTuple):
    """One session's part in an assignment's regrade."""

    outcome: str
    grade_id: str
    session_id: str
    original_id: str | None
    student: str
    choice: str
    """``adopted``, ``kept`` or ``open``."""


@dataclass(frozen=True)
class Batch:
    """An assignment's regrade."""

    id: str
    assignment_id: str | None
    size: int
    done: int
    outcomes: tuple[Regraded, ...] = ()
    """Once all are done. The most telling come first."""
    adoptable: int = 0
    is_being_adopted: bool = False

    @property
    def counts(self) -> Counter[str]:
        """Count the sessions with each outcome."""
        return Counter(each.outcome for each in self.outcomes)


def regrade_card(regrade: Regrade, t: Translator) -> Card:
    """Show a grade, beside its rival if it has one, and offer to make it current."""
    session, record = regrade.session, regrade.record
    blocks = [heading(t("regrade.title", student=session.student_name, title=session.title))]
    if regrade.original_reproduces is not None:
        blocks.append(text(replay_phrase(regrade.original_reproduces, t)))
    report = Report(session.id, session.title, record.rubric, record.transcript, record.grade)
    whole = detailed_card(report, t)
    if regrade.both:
        blocks += _side_by_side(*regrade.both, t)
        if regrade.decisions:
            blocks.append(text(t("regrade.decisions_stay", count=regrade.decisions)))
        blocks.append(whole.blocks[-1])
    else:
        blocks += whole.blocks
    label = t("regrade.restore" if regrade.is_earlier else "regrade.adopt")
    adopt = Button(label, action("adopt", grade=regrade.grade_id, version=regrade.version))
    is_current = regrade.grade_id == session.current_grade_id
    return Card(tuple(blocks), () if is_current else (adopt,), files=whole.files)


def replay_phrase(reproduces: bool, t: Translator) -> str:
    """Say whether the stored grade came out the same from its own record."""
    return t("regrade.reproduces" if reproduces else "regrade.does_not_reproduce")


def price_phrase(model: str, usage: Usage, t: Translator) -> str:
    """Give an estimate in tokens and, where the model's price is known, in dollars."""
    dollars = cost(model, usage)
    price = t("regrade.dollars", dollars=max(dollars, 0.01)) if dollars else t("regrade.no_price")
    return t("regrade.price", tokens=round(usage.tokens, -3), price=price)


def progress_card(batch: Batch, t: Translator) -> Card:
    """Say how many of a batch are done."""
    return notice(t("regrade.progress", done=batch.done, size=batch.size))


def batch_card(batch: Batch, t: Translator) -> Card:
    """Sum up a batch, and offer its sessions with the most telling first."""
    if batch.done < batch.size:
        return progress_card(batch, t)
    counts = batch.counts
    summary = "\n".join(f"{t(f'regrade.outcome.{key}')}: {count}" for key, count in counts.items())
    choices = tuple(
        Choice(each.student, each.grade_id, t(f"regrade.outcome.{each.outcome}"))
        for each in batch.outcomes
        if each.outcome != "failed"
    )
    blocks = (heading(t("regrade.batch_done")), text(summary), note(t("regrade.batch_note")))
    if not choices:
        return Card(blocks)
    menu = Menu(t("regrade.compare"), action("compare"), "grade", choices[:_LISTED])
    everything = action("adopt-all", assignment=batch.assignment_id, batch=batch.id)
    buttons = (Button(t("regrade.adopt_all"), everything),) if batch.adoptable else ()
    return Card(blocks, buttons, (menu,))


def _side_by_side(
    original: Record, fresh: Record, comparison: Comparison, t: Translator
) -> tuple[Block, ...]:
    """Set out both totals, then each criterion's two scores and the evidence that came and went."""
    totals = t(
        "regrade.totals",
        original=total_phrase(original.grade, t),
        fresh=total_phrase(fresh.grade, t),
    )
    blocks = [text(totals), text(advice(comparison, t))]
    titles = {
        each.id: each.title for record in (original, fresh) for each in record.rubric.criteria
    }
    for criterion, title in titles.items():
        before, after = _result(original, criterion), _result(fresh, criterion)
        scores = t("regrade.scores", original=_score(before, t), fresh=_score(after, t))
        blocks += [heading(title), text(scores + _verdict(comparison.criteria.get(criterion), t))]
        blocks += _evidence_changes(before, after, t)
    return tuple(blocks)


def advice(comparison: Comparison, t: Translator) -> str:
    """Say what the difference between two grades amounts to."""
    if comparison.shows_change:
        return t("regrade.advice.beyond_noise")
    if comparison.obstacles == ("criteria",):
        return t("regrade.advice.other_criteria")
    return t(f"regrade.advice.{comparison.total.verdict}")


def _verdict(change: Change | None, t: Translator) -> str:
    if change is None or change.verdict == "noise_not_measured":
        return ""
    return f" ({t('regrade.inside_noise' if change.delta is None else 'regrade.beyond_noise')})"


def total_phrase(grade: Grade, t: Translator) -> str:
    """Give a grade's own total, with its coverage."""
    if grade.total is None:
        return t("regrade.no_total")
    return t("regrade.total", total=round(grade.total, 1), coverage=t.percent(grade.coverage))


def _result(record: Record, criterion: str) -> CriterionGrade | None:
    return next((each for each in record.grade.criteria if each.id == criterion), None)


def _score(result: CriterionGrade | None, t: Translator) -> str:
    if result is None:
        return t("regrade.not_in_rubric")
    return t("review.blank") if result.score is None else t.number(result.score)


def _evidence_changes(
    before: CriterionGrade | None, after: CriterionGrade | None, t: Translator
) -> Iterator[Block]:
    old, new = _by_identity(before), _by_identity(after)
    for phrase, here, there in (("regrade.came", new, old), ("regrade.went", old, new)):
        if only_here := [evidence for key, evidence in here.items() if key not in there]:
            yield note(t(phrase))
            yield from (evidence_quote(each, t) for each in only_here)


def _by_identity(result: CriterionGrade | None) -> dict[tuple[str, int, int, int], Evidence]:
    return {(e.kind, e.turn, e.start, e.end): e for e in (result.evidence if result else ())}


def evidence_quote(evidence: Evidence, t: Translator) -> Block:
    """Quote an item with its sign and turn."""
    words = t("review.quote", sign=sign(evidence), turn=evidence.turn, words=evidence.quote)
    return quote(f"{words} {added_by(evidence, t)}".rstrip())
