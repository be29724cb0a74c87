"""All that has happened to a session: who did what, when, and from what to what."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.edits import edit_rows, edits_on
from bot.classroom.review.comments import comment_on
from bot.classroom.review.conflicts import ON_A_QUOTE
from bot.classroom.review.decisions import Outcome
from bot.classroom.review.detail import Event, events_of
from bot.classroom.review.masks import mask_if_anonymous
from bot.classroom.review.names import with_shown_names
from bot.entities import Classroom, Session
from bot.errors import RefusalError
from bot.reports.edits import Edit
from bot.store.grades import GradeRow, record_of
from bot.store.pins import pinned_content
from bot.store.review import AppealRow
from grading.record import Evidence, Grade, Record
from grading.rubric import Criterion, Rubric


@dataclass(frozen=True)
class Entry:
    """One thing that happened. Without a name, Saywell did it."""

    at: datetime
    kind: str
    who: str | None = None
    subject: str = ""
    criterion: Criterion | None = None
    levels: tuple[Outcome, Outcome] | None = None
    """The criterion's, before and after."""
    words: str = ""
    """A decision's reason, an appeal's note or a comment."""
    quote: Evidence | None = None
    grade: Grade | None = None
    former_grade: Grade | None = None


@dataclass(frozen=True)
class History:
    """A session's entries, oldest first."""

    session: Session
    classroom: Classroom | None
    entries: tuple[Entry, ...]


async def session_history(caller: Caller, session_id: str) -> History:
    """Tell a teacher what has happened to a session, graded or not."""
    session = await access.taught_session(caller, session_id)
    classroom = await access.class_in_reach(caller, session.class_id)
    async with caller.database.read() as tx:
        # The events first, so that none is newer than the rows that explain it.
        events, [named] = await events_of(tx, session.id), await with_shown_names(tx, [session])
        rows = await tx.scalars(select(GradeRow).filter_by(session_id=session.id))
        grades = {each.id: each.grade for each in rows if each.grade}
        pins = {each.pins.rubric for each in grades.values()}
        appeals = await tx.scalars(select(AppealRow).filter_by(session_id=session.id))
        comment, mask = await comment_on(tx, session.id), await mask_if_anonymous(tx, session)
        story = _Story(
            named.student_name,
            grades,
            {pin: await pinned_content(tx, Rubric, pin) for pin in pins},
            {each.criterion: mask.text(each.note) for each in appeals},
            iter([mask.over(each.evidence) for each in await edit_rows(tx, [session.id])]),
        )
    entries = [Entry(session.started_at, "began", named.student_name)]
    if session.ended_at:
        entries.append(
            Entry(session.ended_at, "cancelled" if named.state == "cancelled" else "ended")
        )
    entries += map(story.entry, events)
    # Only the comment that stands is stored.
    if places := [place for place, each in enumerate(entries) if each.kind == "commented"]:
        entries[places[-1]] = replace(entries[places[-1]], words=comment)
    return History(named, classroom.frozen() if classroom else None, tuple(entries))


async def record_for_teacher(caller: Caller, session_id: str) -> tuple[Record, tuple[Edit, ...]]:
    """Give a teacher the current grade's record, with what teachers did to its evidence."""
    session = await access.graded_session(caller, session_id)
    async with caller.database.read() as tx:
        if (await mask_if_anonymous(tx, session)).names:
            raise RefusalError("history.record_is_anonymous")
        record = await record_of(tx, session.current_grade_id)
        return record, await edits_on(tx, session.id)


@dataclass
class _Story:
    """Follows a session's events in order, so as to know what each one changed from."""

    student: str
    grades: Mapping[str, Grade]
    rubrics: Mapping[str, Rubric]
    appeals: Mapping[str, str]
    quotes: Iterator[Evidence]
    current: Grade | None = None
    decided: dict[str, Outcome] = field(default_factory=dict)
    blanked: set[str] = field(default_factory=set)

    def entry(self, event: Event) -> Entry:
        """Explain the next event."""
        subject = event.subject
        entry = Entry(event.at, event.kind, event.who, subject, self._criterion(subject))
        before = self._level(subject)
        if decision := event.decision:
            self.decided[subject] = decision.settlement or decision.score
            return replace(entry, levels=(before, self._level(subject)), words=decision.reason)
        if event.kind in ON_A_QUOTE:
            return replace(entry, quote=next(self.quotes))
        match event.kind:
            case "blanked" | "unblanked":
                self.blanked ^= {subject}
                return replace(entry, levels=(before, self._level(subject)))
            case "appealed":
                return replace(entry, who=self.student, words=self.appeals.get(subject, ""))
            case "graded" | "adopted":
                former, grade = self.current, self.grades.get(subject)
                if event.kind == "graded" and former:
                    return replace(entry, grade=grade)
                self.current, self.blanked = grade, set()
                return replace(entry, grade=grade, former_grade=former)
            case "regraded" | "kept":
                return replace(entry, grade=self.grades.get(subject))
            case "amended":
                self.current = None
        return entry

    def _criterion(self, name: str) -> Criterion | None:
        criteria: Sequence[Criterion] = ()
        if self.current:
            criteria = self.rubrics[self.current.pins.rubric].criteria
        return next((each for each in criteria if each.id == name), None)

    def _level(self, criterion: str) -> Outcome:
        if criterion in self.decided:
            return self.decided[criterion]
        if self.current is None or criterion in self.blanked:
            return None
        return self.current.scores.get(criterion)
