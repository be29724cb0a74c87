"""Copying assignments to later dates, with their material and nothing about any student."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.classroom.access import Caller, classes_taught, taught_class
from bot.classroom.assignments.due_dates import days_later, read_due_date, write_due_date
from bot.classroom.assignments.manage import NewTerms, add_assignment
from bot.classroom.classes.catalogue import ClassCatalogue, pinned_material
from bot.classroom.classes.material import publish, save_version
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.library.content import Material
from bot.store.assignments import AssignmentRow, assignments_of
from bot.store.classes import ClassRow, lock_class
from bot.store.database import Transaction
from bot.store.material import entry_named


@dataclass(frozen=True)
class Copy:
    """An assignment, and the dates of its copy. With no opening date, that opens at once."""

    original: Assignment
    opens_at: datetime | None
    due_at: datetime
    exists: bool = False
    """The class has this scenario due at this moment already, so no other is made."""


@dataclass(frozen=True)
class Copies:
    """What is to be copied, or has been, and where to."""

    classroom: Classroom
    copies: tuple[Copy, ...]

    @property
    def count(self) -> int:
        """Return how many are new."""
        return sum(not each.exists for each in self.copies)


async def copy_targets(caller: Caller, class_id: str | None) -> tuple[Classroom, ...]:
    """Return a class, and then the others that its teacher can copy into."""
    classroom = await taught_class(caller, class_id)
    others = (e for e in await classes_taught(caller, beside=classroom) if e.id != classroom.id)
    return tuple(each.frozen() for each in (classroom, *others))


async def copy_assignments(
    caller: Caller, class_id: str, only: str, into: str, first_due: str, *, sure: bool
) -> Copies:
    """Copy a class's assignments, or ``only`` one. Unless ``sure``, just work out the dates.

    The earliest falls due on the day ``first_due``, and every date moves by as many days.
    """
    source, target = await taught_class(caller, class_id), await taught_class(caller, into)
    async with caller.database.read() as tx:
        rows = [each for each in await assignments_of(tx, source.id) if only in ("", each.id)]
        if not rows:
            raise RefusalError("assignment.gone")
        rows.sort(key=lambda each: each.due_at)
        first = _day(read_due_date(first_due, target.time_zone, tx.now), target)
        days = (first - _day(rows[0].due_at, source)).days
        copies = [_dates(each, source, target, days, tx.now) for each in rows]
        if not sure:
            return Copies(target.frozen(), await _note_existing(tx, target, rows, copies))
    offered, there = [await ClassCatalogue.of(caller.services, e) for e in (source, target)]
    async with caller.database.write() as tx:
        await lock_class(tx, target.id)
        made = await _note_existing(tx, target, rows, copies)
        for row, copy in zip(rows, made, strict=True):
            if copy.exists:
                continue
            material = _offered(offered, row) or await pinned_material(tx, row.pins)
            if _offered(there, row) != material:
                await _bring(tx, target, material)
            new = await add_assignment(tx, caller, target, material, _terms(row, copy, target))
            new.weight = row.weight
    return Copies(target.frozen(), made)


def _day(moment: datetime, classroom: ClassRow) -> date:
    return moment.astimezone(ZoneInfo(classroom.time_zone)).date()


def _dates(
    row: AssignmentRow, source: ClassRow, target: ClassRow, days: int, now: datetime
) -> Copy:
    def moved(moment: datetime) -> datetime:
        on_the_wall = moment.astimezone(ZoneInfo(source.time_zone)).replace(second=0, microsecond=0)
        there = on_the_wall.replace(tzinfo=ZoneInfo(target.time_zone))
        return days_later(there, days, target.time_zone)

    # One that opened as it was set waits too, or a whole term would be announced at once.
    opens_at, due_at = moved(row.opens_at or row.created_at), moved(row.due_at)
    return Copy(row.frozen(), opens_at if now < opens_at < due_at else None, due_at)


async def _note_existing(
    tx: Transaction, target: ClassRow, rows: Sequence[AssignmentRow], copies: Sequence[Copy]
) -> tuple[Copy, ...]:
    there = {(each.scenario_id, each.due_at) for each in await assignments_of(tx, target.id)}
    return tuple(
        replace(copy, exists=(row.scenario_id, copy.due_at) in there)
        for row, copy in zip(rows, copies, strict=True)
    )


def _offered(catalogue: ClassCatalogue, row: AssignmentRow) -> Material | None:
    try:
        return catalogue.material(row.scenario_id)
    except RefusalError:
        return None


async def _bring(tx: Transaction, target: ClassRow, material: Material) -> None:
    """Give a class a scenario with its persona and rubric, but never over an entry of its own."""
    if await entry_named(tx, target.id, "scenario", material.scenario.id) is None:
        await publish(tx, await save_version(tx, target.id, material))


def _terms(row: AssignmentRow, copy: Copy, target: ClassRow) -> NewTerms:
    return NewTerms(
        scenario=row.scenario_id,
        opens=write_due_date(copy.opens_at, target.time_zone) if copy.opens_at else "",
        due=write_due_date(copy.due_at, target.time_zone),
        minutes=row.minutes,
        remind_hours=row.remind_hours,
        attempts=row.attempts,
        counts=row.counts,
        blanks=row.blanks,
        free_practice="hidden" if row.hides_scheme else row.free_practice,
        difficulty=row.difficulty,
        feedback=row.feedback,
        anonymous=row.anonymous,
        speech=row.speech,
        min_turns=row.min_turns,
        min_coverage=round(row.min_coverage * 100),
    )
