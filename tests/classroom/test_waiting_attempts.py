"""No file hands in an earlier attempt for one that is waiting."""

import csv
import io

import pytest
from sqlalchemy import update

from bot.classroom.gradebook.export import export_grades
from bot.library.roster import Enrolment
from bot.store.assignments import AttemptRow
from bot.store.rosters import RosterRow
from tests.classroom.crowd import add_attempt, make_too_short, set_assignment, teacher, whole


async def add(tx, assignment, kind):
    scores = whole(validates=3 if kind == "graded" else 5)
    session = await add_attempt(tx, assignment, "Ana", scores, held=kind == "held")
    if kind == "flagged":
        make_too_short(tx, session)
    elif kind not in ("graded", "held"):
        session.state = {"unspoken": "open", "ruled-out": "failed"}.get(kind, kind)
        session.current_grade_id = None
    terms = {"used": kind not in ("unspoken", "failed")}
    terms |= {"ruling": False} if kind == "ruled-out" else {}
    await tx.execute(update(AttemptRow).filter_by(session_id=session.id).values(terms))


@pytest.mark.parametrize(
    ("rule", "attempts", "status"),
    [
        ("last", "graded grading", "ungraded"),
        ("last", "graded failed", "ungraded"),
        ("last", "graded open", "under_way"),
        ("last", "graded held", "held"),
        ("last", "graded flagged", "waiting"),
        ("best", "failed graded", "ungraded"),
        ("last", "failed graded", None),
        ("best", "graded cancelled ruled-out unspoken", None),
    ],
)
async def test_a_mark_waits_for_every_attempt_that_could_replace_it(
    database, rule, attempts, status
):
    async with database.write() as tx:
        assignment, classroom = await set_assignment(tx)
        assignment.counts = rule
        tx.add(RosterRow(class_id=classroom.id, student_id="Ana", **vars(Enrolment("Ana", "1"))))
        for kind in attempts.split():
            await add(tx, assignment, kind)

    export = await export_grades(teacher(database), assignment.id)

    plain, *for_an_lms = export.sheets
    [row] = csv.DictReader(io.StringIO(plain.data.decode("utf-8-sig")))
    assert export.left_out == ({f"assignment.status.{status}": ("Ana",)} if status else {})
    assert bool(for_an_lms) == (status is None)
    assert (row["Mark"] == "60.0") == (status is None)
