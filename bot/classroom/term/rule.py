"""The term mark: what each assignment gives a student, and what those add up to."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from fractions import Fraction
from typing import Literal, NamedTuple

from bot.classroom.gradebook.erased import may_have_done_better
from bot.classroom.privacy.exported_marks import rounded_mark
from bot.reports.cohorts import Attempt, Status, StudentResult
from bot.store.marks import FINAL, KeptMarkRow

Standing = Literal[
    Status, "kept", "missing", "not_due", "excused", "anonymous", "erased", "unclaimed"
]
_COUNTS_AS: dict[Standing, str] = {
    "final": "marked",
    "kept": "marked",
    "missing": "zero",
    "none": "zero",
    "not_due": "not_due",
    "excused": "excused",
}


class Work(NamedTuple):
    """All that is known of one student on one assignment."""

    result: StudentResult
    kept: Sequence[KeptMarkRow]
    """Oldest first."""
    due_at: datetime
    """The student's own."""
    is_due: bool
    is_excused: bool
    is_anonymous: bool
    """An attempt's markers may not yet know whose it is."""
    is_erased: bool
    """An attempt that may have counted is gone."""


class Entry(NamedTuple):
    """How one student stands on one assignment."""

    standing: Standing
    mark: float | None = None
    """As an export gives it. While the entry waits, it can still change."""
    session_id: str | None = None
    has_failed: bool = False

    @property
    def counts_as(self) -> str:
        """Return ``marked``, ``zero``, ``not_due``, ``excused`` or ``waiting``."""
        return _COUNTS_AS.get(self.standing, "waiting")


class TermMark(NamedTuple):
    """A mark out of 100, and how many of the assignments with any weight stand each way."""

    mark: float | None
    marked: int
    zero: int
    not_due: int
    excused: int
    waiting: int
    failed: int
    """Of those marked. A high mark can hide a critical criterion."""


def entry_for(work: Work) -> Entry:
    """Say what an assignment gives a student. A final mark is the one that its export hands in."""
    if work.is_excused:
        return Entry("excused")
    result = work.result
    if result.status == "none":
        return _without_counted_attempt(work)
    if result.status == "final":
        if work.is_erased and result.rule == "best" and may_have_done_better([result], work.kept):
            return _from_erased(work.kept, "best")
        return _of_attempt("final", result.counted)
    if result.status == "under_way" and not (work.is_due or result.counted or work.is_erased):
        return Entry("not_due")
    if work.is_anonymous:
        return Entry("anonymous")
    return _of_attempt(result.status, result.unsettled or result.representative)


def term_mark(entries: Iterable[tuple[Entry, float]]) -> TermMark:
    """Take the mean of entries by their weights, exactly, and round it once, halves upwards.

    Missing work is a zero, since leaving something out never raises a mark. For the same reason
    there is no term mark while any entry waits.
    """
    weighed = [(entry, Fraction(str(weight))) for entry, weight in entries if weight]
    kinds = [entry.counts_as for entry, _ in weighed]
    counted = [
        (entry, weight) for entry, weight in weighed if entry.counts_as in ("marked", "zero")
    ]
    mark = None
    if counted and "waiting" not in kinds:
        earned = sum(Fraction(str(entry.mark or 0)) * weight for entry, weight in counted)
        mean = earned / sum(weight for _, weight in counted)
        mark = math.floor(10 * mean + Fraction(1, 2)) / 10
    counts = {kind: kinds.count(kind) for kind in TermMark._fields[1:-1]}
    return TermMark(mark, **counts, failed=sum(entry.has_failed for entry, _ in counted))


def _without_counted_attempt(work: Work) -> Entry:
    if work.is_erased:
        return _from_erased(work.kept, work.result.rule)
    attempts = work.result.attempts
    latest = attempts[-1].session.id if attempts and not work.is_anonymous else None
    # Only an attempt in which every criterion was excused counts and yet has no mark.
    if any(each.counts and each.session.released_at for each in attempts):
        return Entry("excused", session_id=latest)
    if not work.is_due:
        return Entry("not_due", session_id=latest)
    return Entry("none" if attempts else "missing", session_id=latest)


def _from_erased(kept: Sequence[KeptMarkRow], rule: str) -> Entry:
    in_question = kept if rule == "best" else kept[-1:]
    if not in_question or any(each.standing not in FINAL for each in in_question):
        return Entry("erased")
    best = max(in_question, key=lambda each: (each.result != "fail", each.mark))
    return Entry("kept", best.mark, has_failed=best.result == "fail")


def _of_attempt(standing: Standing, attempt: Attempt | None) -> Entry:
    mark, result = rounded_mark(attempt)
    return Entry(standing, mark, attempt.session.id if attempt else None, result == "fail")
