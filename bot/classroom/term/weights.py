"""What a teacher decides of the term mark: each assignment's weight, and who is excused from it."""

import re
from collections.abc import Mapping

from sqlalchemy import delete

from bot.classroom.access import Caller, taught_assignment, taught_class
from bot.classroom.review.conflicts import ConflictError
from bot.classroom.term.student import student_in
from bot.classroom.term.table import Weighted, assignments_by_due_date, with_shares
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.store.classes import ClassRow
from bot.store.courses import request_marks
from bot.store.marks import ExcusalRow

_MAX_WEIGHT = 1000
# No third decimal, since “1,000” is a thousand to some and one to others.
_WEIGHT = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?%?")


async def class_weights(caller: Caller, class_id: str) -> tuple[Classroom, tuple[Weighted, ...]]:
    """Return a class, and its assignments with their weights."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        return classroom.frozen(), with_shares(await assignments_by_due_date(tx, classroom.id))


async def set_weights(
    caller: Caller, class_id: str, weights: Mapping[str, str], shown: Mapping[str, str]
) -> None:
    """Set weights as they were typed, by the assignments' ids: all of them, or none.

    They are proportions, so none is set if any is no longer as it was shown.
    """
    classroom = await taught_class(caller, class_id)
    async with caller.database.write() as tx:
        await tx.get(ClassRow, classroom.id, with_for_update={"key_share": True})
        listed = [e for e in await assignments_by_due_date(tx, classroom.id) if e.id in weights]
        if moved := [e for e in listed if f"{e.weight:g}" not in (shown.get(e.id), weights[e.id])]:
            now = (caller.t("term.weights.now", title=e.title, weight=e.weight) for e in moved)
            raise ConflictError("term.weights.conflict", weights="; ".join(now))
        for each in listed:
            each.weight = _read_weight(weights[each.id], each.title)


async def set_excused(
    caller: Caller, assignment_id: str, student_id: str, *, is_excused: bool
) -> None:
    """Leave an assignment out of a student's term mark, or count it again."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    if student_id == caller.actor.id and not caller.teaches_themselves:
        raise RefusalError("term.excuse.own")
    await student_in(caller, classroom, student_id)
    whose = {"assignment_id": assignment.id, "student_id": student_id}
    async with caller.database.write() as tx:
        if is_excused:
            await tx.add_once(ExcusalRow, **whose, teacher_name=caller.actor.name, at=tx.now)
        else:
            await tx.execute(delete(ExcusalRow).filter_by(**whose))
            await request_marks(tx, assignment.id)


def _read_weight(typed: str, title: str) -> float:
    found = _WEIGHT.fullmatch(typed.strip())
    if found and (weight := float(found[1].replace(",", "."))) <= _MAX_WEIGHT:
        return weight
    raise RefusalError("term.weights.bad", title=title, limit=str(_MAX_WEIGHT))
